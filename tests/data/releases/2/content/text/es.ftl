### Spanish. Machine-translated, and not reviewed by a native speaker.

language-name = Español (traducción automática)
number-group = .
number-decimal = ,
number = { $value }
metres = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 3) } m
percent = { NUMBER($value, style: "percent") } %
over-percent = Más del { percent }
seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
close = Cerrar
tooltip-with-key = { $text }  [{ $key }]
key-space = Espacio
key-enter = Intro
key-escape = Esc
key-delete = Supr
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-control = Ctrl
key-shift = Mayús

## Names from the content files

content-level-short-span = Vano corto
content-level-wide-gorge = La gran garganta
content-level-the-pier = La pila
content-goal-short-span = Lleva el coche a la bandera
content-goal-wide-gorge = Lleva la furgoneta a la bandera
content-goal-the-pier = Lleva el camión a la bandera
content-level-test-ride = Vuelta de prueba
content-goal-test-ride = Pedalea hasta la bandera
content-hint-test-ride = Pedalea para avanzar, frena a tiempo y esprinta para duplicar tu esfuerzo.
content-level-three-winches = Tres cabrestantes
content-goal-three-winches = Uno se abre paso, otro se rompe y otro se cala
content-level-first-step = Primer paso
content-goal-first-step = Lleva el coche a la bandera
content-hint-first-step = Arrastra de un anclaje rojo al otro y pulsa Probar.
content-level-one-triangle = Un triángulo
content-goal-one-triangle = Evita que la calzada se hunda
content-hint-one-triangle = Une el centro de la calzada con el anclaje de abajo.
content-level-hanging-point = Tirar o empujar
content-goal-hanging-point = Sostén la calzada por menos
content-hint-hanging-point = Una barra que solo trabaja a tracción puede ser un cable, a mitad de precio.
content-level-first-timber = Primera madera
content-goal-first-timber = Construye tu celosía para el camión
content-hint-first-timber = Tiende la calzada, traza encima un zigzag de madera y une los vértices.
content-level-long-legs = Patas largas
content-goal-long-legs = Apuntala la calzada desde el fondo
content-hint-long-legs = Un puntal largo pandea. Dos cortos, arriostrados donde se unen, no.
content-level-stepping-stone = La piedra de paso
content-goal-stepping-stone = Usa la roca para partir el vano en dos
content-hint-stepping-stone = Pon un poste sobre la roca, y cada mitad será un puente corto.
content-level-overhang = El voladizo
content-goal-overhang = Llega a una orilla que no aguanta nada
content-hint-overhang = Todo el peso debe volver al acantilado cercano: tracción arriba, compresión abajo.
content-level-uphill = Cuesta arriba
content-goal-uphill = Sube a la orilla alta
content-hint-uphill = Mantén la pendiente uniforme y haz que la celosía suba con ella.
content-level-rush-hour = Hora punta
content-goal-rush-hour = Haz que crucen todos, en ambos sentidos
content-hint-rush-hour = Lo peor llega cuando el autobús se cruza con el camión. Para eso está la calzada dura.
content-level-rope-walk = La pasarela
content-goal-rope-walk = Cuelga la calzada del arco de roca
content-hint-rope-walk = Cada nudo de la calzada necesita su propia cuerda.
content-level-one-mast = Un solo mástil
content-goal-one-mast = Abre un abanico de tirantes desde la torre
content-hint-one-mast = Da un tirante a cada nudo de la calzada. Cuanto más tendido, más tira: tras los dos primeros, la cuerda se estira demasiado.
content-level-underbelly = Por debajo
content-goal-underbelly = Apoya la calzada en un cable tendido debajo
content-hint-underbelly = Los montantes se apoyan en el cable. Unas cuerdas en cruz entre ellos mantienen su forma.
content-level-own-masts = Alza los mástiles
content-goal-own-masts = Construye tus mástiles y atirántalos
content-hint-own-masts = Un mástil cae hacia sus tirantes si no lo sujeta un cable de retenida.
content-level-harp = El arpa
content-goal-harp = Equilibra dos vanos en la torre central
content-hint-harp = Para los tirantes cortos y empinados basta la cuerda.
content-level-suspension = El gran vano
content-goal-suspension = Tiende un puente colgante entre las torres
content-hint-suspension = Tiende un cable con la herramienta de arco y baja una cuerda a cada nudo de la calzada.
content-level-first-arch = Primer arco
content-goal-first-arch = Levanta un arco de piedra para el autobús
content-hint-first-arch = Elige Piedra y la herramienta Arco, une los anclajes bajos y pon montantes sobre el arco.
content-level-old-arch = El viejo arco
content-goal-old-arch = Tiende una calzada sobre el arco en seco sin derribarlo
content-hint-old-arch = Una rueda pesada abre rótulas en un arco fino. Unos triángulos encima reparten la carga.
content-level-keystone = La clave
content-goal-keystone = Mantén el arco en pie mientras cargan su clave
content-hint-keystone = Una clave cargada empuja los riñones hacia fuera. Átalos entre sí.
content-level-low-arch = Arco rebajado
content-goal-low-arch = Salva el ancho río con un arco rebajado
content-hint-low-arch = Cuanto más rebajado es el arco, más empuja y más recta va su línea de empujes.
content-level-viaduct = El viaducto
content-goal-viaduct = Une las pilas con tres arcos
content-hint-viaduct = Construye un arco con sus montantes, cópialo y pégalo.
content-level-rockfall = Desprendimiento
content-goal-rockfall = Protege el arco de las rocas que caen
content-hint-rockfall = No las detengas. Un tejado inclinado de calzada las desviará.
content-level-headroom = El gálibo
content-goal-headroom = Deja pasar el remolcador bajo la calzada
content-hint-headroom = Arquea la calzada sobre el remolcador, con suavidad para que suba la furgoneta.
content-level-drawbridge = El puente levadizo
content-goal-drawbridge = Abre para el queche y cierra para el camión
content-hint-drawbridge = El nudo en rombo se separa por el medio. Rigidiza cada hoja e ízala desde su torre.
content-level-ram-lift = El pistón
content-goal-ram-lift = Empuja la hoja para dejar paso al barco
content-hint-ram-lift = Cerca de la rótula, un pistón gira más la hoja, pero debe empujar más fuerte.
content-level-lift-bridge = El puente elevable
content-goal-lift-bridge = Eleva todo el tramo por encima del queche
content-hint-lift-bridge = Los dos extremos se sueltan. Cuélgalo para que suba a nivel y fija bajos los cabrestantes: recogen la mitad de su largo.
content-level-the-leap = El salto
content-goal-the-leap = Salta el canal que debe quedar libre
content-hint-the-leap = Levanta el final de la calzada y sujeta la rampa por debajo.
content-level-own-two-wheels = Sobre dos ruedas
content-goal-own-two-wheels = Construye un paso ligero y crúzalo en bici
content-hint-own-two-wheels = Una bici pesa menos que la calzada. Bastan unas cuerdas desde los dos mástiles.
content-level-high-water = La crecida
content-goal-high-water = Sigue en pie mientras sube el río
content-hint-high-water = El río empuja todo lo que se moja, y las orillas blandas no resisten. Deja la celosía con poco canto.
content-level-gale = El vendaval
content-goal-gale = Mantén firme la calzada entre las ráfagas
content-hint-gale = Las rachas levantan un tablero ligero tanto como lo hunden. Cuélgalo de las torres y amárralo a las repisas.
content-level-tremor = El temblor
content-goal-tremor = Alza un caballete entre las orillas y cruza mientras tiembla
content-hint-tremor = Las orillas no sujetan nada: solo las pilas pueden evitar el vaivén. Arrióstralas en cruz.
content-level-the-ruin = La ruina
content-goal-the-ruin = Salva la vieja puerta del terremoto
content-hint-the-ruin = Un arco sacudido oscila. Ata el nudo más bajo de cada lado a su anclaje, con algo que aguante el tirón.
content-level-spring-melt = El deshielo
content-goal-spring-melt = Cruza cuando la crecida traiga el remolcador
content-hint-spring-melt = La crecida alza el remolcador sobre las orillas. Arquea la calzada sobre donde va a estar.
content-level-the-strait = El estrecho
content-goal-the-strait = Haz cruzar el convoy en plena tormenta
content-hint-the-strait = Triangula los vanos cortos y cuelga el largo de las torres. Refleja, copia y pega.
content-prompt-first-step-1 = Arrastra de un anclaje rojo al otro.
content-prompt-first-step-2 = Ahora pulsa Probar.
content-prompt-one-triangle-1 = Esta calzada ya está tendida. Pulsa Probar y fíjate en el centro.
content-prompt-one-triangle-2 = El nudo central es una rótula. Arrastra desde él al anclaje de abajo: un triángulo no se pliega.
content-prompt-one-triangle-3 = Prueba otra vez.
content-prompt-hanging-point-1 = Tiende la calzada, de nudo a nudo.
content-prompt-hanging-point-2 = Elige Cable. Solo puede tirar, pero cuesta la mitad.
content-prompt-hanging-point-3 = Cuelga de una torre cada nudo de la calzada.
content-prompt-short-span-1 = Activa el espejo para construir las dos mitades a la vez.
content-prompt-short-span-2 = Tiende la calzada, traza un zigzag encima y une los vértices. Cada hueco será un triángulo.
content-prompt-wide-gorge-1 = En la prueba, muestra tracción y compresión. Las barras a tracción pueden ser de cable.
content-prompt-wide-gorge-2 = Elige Cable y el rodillo, y pásalo por las barras para cambiarlas.
content-prompt-the-pier-1 = No hacen falta todos los nudos. Quita barras con la goma.
content-prompt-first-timber-1 = Ahora los nudos los pones tú. Dibuja toda la calzada de un trazo.
content-prompt-first-timber-2 = Elige Madera, que es ligera y barata.
content-prompt-first-timber-3 = Traza un zigzag sobre la calzada, pasando por cada uno de sus nudos.
content-prompt-first-timber-4 = Une los vértices, o los triángulos se plegarán entre sí.
content-prompt-long-legs-1 = Un puntal largo pandea. Con la mitad de largo aguanta el cuádruple: arriostra su centro.
content-prompt-stepping-stone-1 = Una celosía con más canto aguanta más. Arrastra un nudo con Mover para cambiar su forma.
content-prompt-overhang-1 = La otra orilla no aguanta nada. Acaba la calzada justo antes: las ruedas salvarán el hueco.
content-prompt-rope-walk-1 = Tiende primero la calzada.
content-prompt-rope-walk-2 = Elige Cuerda, lo más barato de todo.
content-prompt-rope-walk-3 = Solo tira, así que cuelga la calzada desde arriba.
content-prompt-suspension-1 = Elige Cable de acero y la herramienta Arco.
content-prompt-suspension-2 = Haz clic en lo alto de ambas torres y luego en el punto más bajo. Esa curva lleva una carga uniforme solo a tracción.
content-prompt-suspension-3 = Acaba una cuerda en cualquier punto del cable para colgar de él la calzada.
content-prompt-first-arch-1 = Elige Piedra. Aguanta cualquier compresión, pero casi nada de tracción: necesita un arco.
content-prompt-first-arch-2 = Con la herramienta Arco, haz clic en los dos anclajes bajos y luego en la clave.
content-prompt-first-arch-3 = Tiende la calzada y pon un montante de madera bajo cada nudo.
content-prompt-keystone-1 = En la prueba, muestra la línea de empujes. El arco aguanta mientras no salga de la piedra.
content-prompt-viaduct-1 = Construye un arco, enmárcalo con la selección y pulsa Copiar para repetirlo.
content-prompt-drawbridge-1 = Al llegar el barco, el cabrestante tira y el nudo en rombo se suelta. Pon uno de cada torre a su hoja.
content-prompt-ram-lift-1 = Un pistón se alarga la mitad de su longitud. Pon uno bajo la hoja, cerca de su rótula.
content-prompt-own-two-wheels-1 = Aquí conduces tú. En la prueba, pedalea para avanzar y frena a tiempo.
content-prompt-flat-out-1 = Traza una viga de orilla a orilla. Sus piezas se sueldan en una sola.
content-prompt-frost-heave-1 = La herramienta de articulación libera un nudo de vigas, o lo vuelve a soldar.
content-prompt-wet-feet-1 = Elige el pilote y haz clic sobre el lecho para hincar uno.
content-prompt-soft-landing-1 = Selecciona un muelle para ajustar su precarga y su amortiguador.
content-prompt-catch-1 = Haz una cuna de calzada bajo la roca.
content-prompt-catch-2 = Elige el muelle, que se estira mucho antes de romperse.
content-prompt-catch-3 = Cuelga un extremo de la pared.
content-prompt-catch-4 = Y el otro.
content-prompt-where-it-parts-1 = La herramienta de división hace que un nudo se separe cuando se mueven las máquinas.
content-prompt-mind-the-balloon-1 = Selecciona un cabrestante o un pistón para ajustar su carrera.
content-prompt-take-turns-1 = Selecciona un cabrestante y desactiva los movimientos que deba saltarse.
content-hint-short-span = Un zigzag entre la calzada y los nudos de arriba, con los vértices unidos, es una celosía Warren.
content-hint-wide-gorge = Lo de arriba se comprime y la calzada se estira, así que puede ser de cable. Las diagonales centrales reciben ambas cosas por turnos.
content-hint-the-pier = La pila lo convierte en dos puentes cortos. Usa cable en lo que solo se estira.
content-hint-flat-out = Una viga es una calzada que se sostiene sola.
content-hint-two-arms = Estos anclajes empotran una viga. Avanza desde cada orilla y tiende calzada entre las puntas.
content-hint-frost-heave = Una viga soldada lucha contra la pila, y pierde. Una articulación sobre la pila la deja ceder.
content-hint-wet-feet = Un pilote cuesta según su profundidad. Busca el bajío bajo el agua.
content-hint-knock-knees = Inclina una viga desde cada repisa. Soldada al tablero, forma un pórtico sin triángulos.
content-hint-goods-train = Una viga larga sobre dos pilotes flecta menos que tres cortas. Híncalos en los bajíos.
content-hint-eggs = Lo que sacude es el cambio de pendiente. Sal y llega a nivel, con una S de dos arcos. Luego triangúlala.
content-hint-soft-landing = Articula una celosía en la otra orilla y apoya su punta en un muelle. La precarga la nivela y el amortiguador quita el rebote.
content-hint-catch = Lo que no cede se rompe. Cuelga de muelles una cuna de calzada.
content-hint-diving-board = Construye la hoja levantada, sobre un muelle que empuje. El peso del camión la bajará. Hazla lo bastante larga para apoyarse.
content-hint-sorter = Una hoja colgada de un muelle pesa lo que lleva. Precárgalo hasta que solo la furgoneta la hunda.
content-hint-where-it-parts = Solo debe abrirse el canal. Divide la calzada justo después y apuntala el resto desde la repisa.
content-hint-mind-the-balloon = Selecciona el cabrestante y acorta su carrera. Arrastra por la franja para ver dónde quedará la hoja.
content-hint-going-up = Cuelga una plataforma rígida de dos cabrestantes. Para subir 4 m, uno de 10 m recoge el 40 %.
content-hint-two-floors = Construye la hoja hacia la vía baja y ajusta un pistón para que la suba justo a la alta.
content-hint-take-turns = Cada cabrestante debe saltarse los dos movimientos en que la furgoneta está sobre su hoja.
content-hint-transporter = Haz viajar la calzada. Cuelga cada extremo de una barquilla de dos cabrestantes: uno suelta y el otro recoge.
content-hint-high-road = La furgoneta debe pasar por su punto de paso. Arquea la calzada hasta él y triangula como siempre.
content-hint-double-deck = Cada calzada puede ser el cordón de la otra. Un zigzag entre ambas es toda la celosía.
content-hint-two-into-one = Dos vías que se juntan atraparían al coche de abajo. Acaba la de arriba justo sobre su techo y deja caer al otro.
content-hint-dead-end = No hay otra orilla. Levanta un mástil, atirántalo hacia atrás y cuelga de él un muelle rígido.
content-hint-switchback = Tiende una rampa de la vía baja a la otra orilla. Un ramal corto deja caer en ella el coche, que vuelve por debajo marcha atrás. Inclina el ramal hacia abajo.
content-hint-scissors = Dos calzadas fijas se cerrarían el paso. Equilibra una sobre la pila e inclínala con un pistón.
content-hint-gently-down = Articula en la otra orilla una hoja con muelle. Bien amortiguada, tarda en bajar a la ida y ya está abajo a la vuelta.
content-hint-pont-du-gard = Apila los arcos. Construye uno con sus postes y pégalo tres veces.
content-hint-iron-bridge = La fundición es una especie de piedra. Dale forma de arco y triangula los tímpanos.
content-hint-forth-bridge = Da el mayor canto sobre las pilas. Vuela hacia ambos lados desde cada una y cuelga un vano corto entre los brazos. Arriostra las patas.
content-hint-tower-bridge = Dos hojas, divididas en el centro, cada una con un pistón debajo. La pasarela es tan ligera que bastan cuerdas.
content-hint-salginatobel = Haz dos mitades rígidas unidas en un solo nudo. Con tres articulaciones, un arco puede abrirse sin sufrir.
content-hint-millennium-bridge = Un muelle solo no hace más que cambiar el ritmo. Pon uno de una pila al tablero y sube su amortiguador.
content-hint-matchsticks = Los triángulos pequeños siguen siendo triángulos. Tiende la calzada en tramos de 1,5 m y deja bajo el zigzag.
content-hint-tank-trap = Por una vez, ser demasiado fuerte es un error. Que el autobús lo cargue bastante más de la mitad.
content-hint-getaway = Un cabrestante también sabe soltar. Vuélcalos desde una hoja y ciérrala de nuevo para la policía.
content-hint-leapfrog = El autobús necesita una celosía, y el coche solo una rampa. Apoya una en la otra.
content-hint-ice-cream = Una parada puede quedar a 0,75 m de la calzada. Aplana las lomas cuanto eso permita.
content-hint-piano = Una plataforma sobre dos patas iguales y paralelas sigue a nivel al girar. Suéltala con un cabrestante. Fíjalo a la esquina lejana.
content-hint-moon-hop = Aquí un salto llega seis veces más lejos. Basta una rampa corta a cada lado.
content-hint-perfect-balance = Los gemelos pesan igual y van al compás. Haz las dos mitades iguales y no se inclinará.
content-hint-heavy-world = Ahora el puente es una carga en sí. Dale canto y olvida la madera. El cable de acero es un cordón inferior barato.
content-hint-paternoster = Un solo ascensor hace las dos cosas. Su carrera debe ser exacta, pues también se embarca arriba.
content-hint-meteor-shower = Solo la calzada detiene un meteoro. Haz con ella un tejado sobre la celosía, inclinado para que rueden.
content-hint-grand-central = Triangula cada calzada por separado e iza la de abajo hasta la de arriba.
content-hint-hill-ride = Acelera antes de cada cuesta y antes del hueco.
content-material-beam = Viga
content-material-cable = Cable
content-level-sandbox = Modo libre
content-level-flat-out = A ras
content-level-two-arms = Dos brazos
content-level-frost-heave = ¡Aúpa!
content-level-wet-feet = Pies mojados
content-level-knock-knees = Patizambo
content-level-goods-train = El tren de mercancías
content-level-eggs = Doce docenas de huevos
content-level-soft-landing = Aterrizaje suave
content-level-catch = ¡Atrápala!
content-level-diving-board = El trampolín
content-level-sorter = El clasificador
content-level-where-it-parts = Por dónde se abre
content-level-mind-the-balloon = Ojo al globo
content-level-going-up = Sube
content-level-two-floors = Dos plantas
content-level-take-turns = Por turnos
content-level-transporter = El transbordador
content-level-high-road = Por arriba
content-level-double-deck = Doble tablero
content-level-two-into-one = Dos en una
content-level-dead-end = Sin salida
content-level-switchback = El zigzag
content-level-scissors = Las tijeras
content-level-gently-down = Despacito
content-level-pont-du-gard = El puente del Gard
content-level-iron-bridge = El Iron Bridge
content-level-forth-bridge = El puente de Forth
content-level-tower-bridge = Tower Bridge
content-level-salginatobel = Salginatobel
content-level-millennium-bridge = El puente del Milenio
content-level-matchsticks = Cerillas
content-level-tank-trap = Trampa para tanques
content-level-getaway = La huida
content-level-leapfrog = A la pídola
content-level-ice-cream = La ronda del heladero
content-level-piano = Cuidado con el piano
content-level-moon-hop = Salto lunar
content-level-perfect-balance = Equilibrio perfecto
content-level-heavy-world = Mundo pesado
content-level-paternoster = Sube y baja
content-level-meteor-shower = Lluvia de meteoros
content-level-grand-central = Gran central
content-level-hill-ride = Ruta de colinas
content-goal-sandbox = Todos los materiales, sin presupuesto
content-goal-flat-out = Cruza sin nada sobre la calzada, ni debajo
content-goal-two-arms = Salva el hueco con menos viga de la necesaria
content-goal-frost-heave = Aguanta cuando la pila se levante
content-goal-wet-feet = Hinca tu propia pila
content-goal-knock-knees = Pasa el tanque sobre el remolcador
content-goal-goods-train = Lleva el tren sobre el canal
content-goal-eggs = Baja los huevos sin romperlos
content-goal-soft-landing = Recibe la furgoneta sin romper su cristalería
content-goal-catch = Detén la roca antes de que llegue al arco
content-goal-diving-board = Abre para dos remolcadores, sin máquinas
content-goal-sorter = Manda la furgoneta pesada abajo y el coche ligero arriba
content-goal-where-it-parts = Elige dónde se abre el puente
content-goal-mind-the-balloon = Abre para el queche, pero no demasiado
content-goal-going-up = Eleva la furgoneta a lo alto del acantilado
content-goal-two-floors = Sirve a las dos vías con una sola hoja
content-goal-take-turns = Abre cada canal mientras la furgoneta espera sobre el otro
content-goal-transporter = Cruza con solo cinco metros de calzada
content-goal-high-road = Recoge el correo de camino
content-goal-double-deck = Sostén dos vías por poco más que una
content-goal-two-into-one = Lleva los dos coches a la misma orilla
content-goal-dead-end = Sal a ver las vistas, y vuelve
content-goal-switchback = Sal por la vía alta y vuelve por la baja
content-goal-scissors = Cruza dos rutas que no caben a la vez
content-goal-gently-down = Recoge el jarrón y retrocede hasta el sótano
content-goal-pont-du-gard = Mantén a nivel el canal de arriba, muy por encima de la vía
content-goal-iron-bridge = Salva el río de un solo vano, con un hierro que teme la tracción
content-goal-forth-bridge = Lleva el tren sobre el estuario en pleno vendaval
content-goal-tower-bridge = Deja pasar el barco sin cerrar la pasarela
content-goal-salginatobel = Salva el barranco con un apoyo que se desliza
content-goal-millennium-bridge = El puente está hecho. Haz que deje de oscilar
content-goal-matchsticks = Alguien ha serrado toda la madera
content-goal-tank-trap = Aguanta el autobús, y nada más pesado
content-goal-getaway = Los ladrones se han parado a contar el botín
content-goal-leapfrog = El coche llega tarde y no esperará al autobús
content-goal-ice-cream = Pasa por las tres paradas sin perder una bola
content-goal-piano = Deja la furgoneta en la otra orilla, con suavidad
content-goal-moon-hop = Cambiad de orilla, sin puente alguno
content-goal-perfect-balance = Cuelga todo el puente de un solo gancho
content-goal-heavy-world = Cruza donde todo pesa casi el triple
content-goal-paternoster = Sube la furgoneta y baja el camión
content-goal-meteor-shower = Cruza mientras se cae el cielo
content-goal-grand-central = Un camión, un queche y un tren, y un solo paso para todos
content-goal-hill-ride = Recorre la cresta hasta la bandera
content-material-road = Calzada
content-material-hoist = Polipasto
content-material-heavy-road = Calzada dura
content-material-wood = Madera
content-material-steel = Acero
content-material-rope = Cuerda
content-material-steel-cable = Cable de acero
content-material-ram = Pistón
content-material-pile = Pilote
content-material-girder = Jácena
content-material-spring = Muelle
content-material-winch = Cabrestante
content-material-stone = Piedra
content-material-cast-iron = Fundición
content-material-concrete = Hormigón
content-material-bedrock = Estribo
content-about-beam = Trabaja a tracción y a compresión.
content-about-cable = Tira, pero se afloja si lo comprimen.
content-about-road = Por ella van los vehículos. Pesada, y débil por sí sola.
content-about-heavy-road = Calzada reforzada: el triple de resistente, y salva más luz.
content-about-wood = Barata y ligera. Una pieza larga pandea a compresión.
content-about-steel = Resiste en ambos sentidos y tarda más en pandear.
content-about-rope = Lo más barato, pero solo tira, y se estira.
content-about-steel-cable = Muy resistente y largo, pero solo tira.
content-about-ram = Se alarga la mitad de su longitud cuando el puente debe abrirse.
content-about-pile = Una cimentación. Haz clic para hincar uno: cuanto más hondo el suelo, más caro.
content-about-girder = Cara y pesada, pero es una calzada que se sostiene sola. Las jácenas se sueldan entre sí.
content-about-spring = Blando, con amortiguador. Selecciona uno para ajustar cuánto tira y cuánto amortigua.
content-about-winch = Un cable que recoge la mitad de su longitud cuando el puente debe abrirse.
content-about-stone = Aguanta cualquier compresión y casi nada de tracción: colócala en arco.
content-about-cast-iron = Aguanta mucha compresión, pero se agrieta a tracción
content-about-concrete = Rígido y barato, con algo de acero para la tracción
content-theme-default = Normal
content-theme-high-contrast = Alto contraste
content-theme-light = Claro

## Building

cost = Coste
cost-of-budget = { $sandbox ->
    [true] { $cost }
   *[false] { $cost } / { $budget }
}
par = Construye por { $par } o menos para ganar la segunda estrella
par-figure = Objetivo { $par }
over-budget = { $excess } de más: sin estrellas
goal-tick = { $met ->
    [true] Cumplido
   *[false] { $missed ->
        [true] No cumplido
       *[false] Una prueba lo dirá
    }
}
goal-medal = { $earned ->
    [true] Un reto que has superado
   *[false] Un reto: puedes ganar sin él
}
best-result = Récord: { $cost }, flecha de { NUMBER($sag, minimumFractionDigits: 2, maximumFractionDigits: 3) } m
price = { $price } / m
metres-left = { price } · quedan { NUMBER($left, maximumFractionDigits: 0) } m
material-tip = { $about } { price }, y hasta { $longest } m de largo.{ $number ->
    [0] {""}
   *[other] {"  "}[{ $number }]
}
hint-first-member = { $free ->
    [true] Arrastra desde un anclaje rojo. Tiende la calzada y refuérzala con triángulos.
   *[false] Arrastra de nudo a nudo. Tiende la calzada sobre las rayas y refuérzala con triángulos.
}
ghost-cost = { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1) } m   { $angle }°   { $saves ->
    [true] −{ $saving }
   *[false] +{ $cost }
}
hint-keyboard = Las flechas mueven el cursor. { KEY("pick") } empieza una barra y la termina.
nothing-selected = Nada queda entero dentro de ese marco.
level-hint = Pista
prompt-dismiss = No más consejos en este nivel
tool-draw = Dibujar. Mantén { KEY("free-hand") } para no ajustar
tool-arc = Arco: sus dos extremos y luego su altura
tool-move = Mover un nudo
tool-erase = Borrar
tool-change = Cambiar barras al material elegido
tool-hinge = Rótula: haz clic en un nudo de jácenas para que gire, y otra vez para soldarlo
ghost-hinge = { $hinged ->
    [true] Soldarlo
   *[false] Articularlo
}
spring-preload = { $force ->
    [0] Sin precarga
   *[other] { $pulls ->
        [true] Tira
       *[false] Empuja
    } con { NUMBER($size, maximumFractionDigits: 1) } kN
}
spring-preload-tip = Con cuánta fuerza empuja o tira el muelle tal como está colocado
spring-damper = Amortiguador { NUMBER($share, style: "percent") } %
spring-damper-tip = Lo rápido que deja de rebotar
tool-split = Separar: haz clic en un nudo para que se abra al moverse las máquinas
ghost-split = Separar este nudo
ghost-join = Volver a unirlo
ghost-swap = Pasar a la otra mitad
split-member = { $arrow } { $half ->
    [left] ● Izq.
    [right] □ Der.
    [free] ● Libre
   *[ground] □ Suelo
}
split-phases = Se abre en
split-phase-tip = Si se abre en la maniobra { $number }
machine-stroke = { $stroke ->
    [0] Se queda igual
   *[other] { $out ->
        [true] Sale
       *[false] Entra
    } un { NUMBER($share, style: "percent") } %, { NUMBER($metres, maximumFractionDigits: 2) } m
}
machine-stroke-tip = Su carrera, hacia fuera o hacia dentro
machine-phases = Actúa en
machine-phase-tip = Si se mueve en la maniobra { $number }. Apagado, conserva su longitud.
strip-phase = Maniobra { $value }
strip-boat = Barco
strip-aircraft = Aire
preview-tip = Arrastra para ver dónde quedará el puente. Selecciona un pistón o un cabrestante para ajustarlo.
preview-close = Ocultar vista previa
preview-phase = { seconds }: maniobra { $name }
preview-departure = { seconds }: sale el vehículo { $name }
preview-boat = { seconds }: el barco { $struck ->
    [true] chocaría con el puente
   *[false] pasa
}
preview-aircraft = { seconds }: la aeronave { $struck ->
    [true] chocaría con el puente
   *[false] pasa
}
tool-select = Seleccionar con un marco
mirror = Simetría
copy = Copiar
paste = Pegar
flip = Voltear
flip-over = Invertir
turn-left = Girar 15° a la izquierda
turn-right = Girar 15° a la derecha
ghost-typing = { KEY("typed-stroke") } para escribir longitud o ángulo
typed-stroke = Longitud y ángulo
typed-length = Longitud: { NUMBER($length, maximumFractionDigits: 2) } m
typed-slope = Ángulo: { $angle }°
typed-stroke-note = 0° es a la derecha, 90° arriba y 180° a la izquierda. Un campo vacío queda como apuntabas.
typed-place = Colocar
typed-move = Girar y mover con precisión
typed-turn = Grados a la izq.
typed-x = Metros a la der.
typed-y = Metros arriba
typed-move-note = Un signo menos invierte el sentido. También puedes arrastrar la selección.
typed-unreadable = Ese número no sirve. Escríbelo como 2,5.
forecast-tip = Previsión: mira la peor carga de cada barra mientras construyes
forecast-offer = Probar la previsión
forecast-line = { $ridden ->
    [true] Previsión, pedaleando sin parar: { $line }
   *[false] Previsión: { $line }
}
forecast-over-budget = Aguantará, pero supera el presupuesto
forecast-holds = Aguantará
forecast-bends = Aguantará, pero una jácena quedará doblada
ghost-loose = Termina en un nudo
forecast-waiting = Previsión…
undo = Deshacer
redo = Rehacer
clear = Borrar el puente
test = Probar
test-tip = Hacer cruzar el tráfico
test-starting = Preparando la prueba…
replay = Repetir
replay-tip = Construirlo y probarlo de nuevo a partir de la grabación
set-aside = { $count ->
    [one] Una barra ya no encaja en este nivel y se ha apartado.
   *[other] { $count } barras ya no encajan en este nivel y se han apartado.
} { $reason }
scene-span = { $value } m
scene-loose = Suelta
scene-mass = { $value } t
scene-small-mass = { NUMBER($value, maximumFractionDigits: 0) } kg
scene-force = { $value } kN
scene-moment = { $value } kN·m
scene-thrust-limit = Hasta { $value } kN de lado
scene-boat = Barco a los { $value } s
scene-aircraft = Pasa a los { $value } s
scene-wait = Espera { $value } s
scene-wait-phase = Espera la maniobra { $value }
scene-fragile = Frágil: { $value } g
scene-zone = Dejar libre
scene-flood = Crecida, { $value } m/s
scene-wind = Viento { $value } m/s
scene-quake = Sismo { NUMBER($value, maximumFractionDigits: 1) } g
scene-sag-limit = Flecha máxima { $value } m
refused = Eso no se permite aquí.
refused-same-joint = Una barra necesita dos nudos distintos.
refused-no-joint = Este nivel no tiene el nudo { $joint }.
refused-free-joint = Este nivel solo admite sus propios nudos.
refused-material = Este nivel no ofrece { $material }.
refused-already-there = Aquí ya hay una barra.
refused-too-long = Demasiado larga: { $length } m, y el máximo es { $longest } m.
refused-over-budget = Fuera de presupuesto: cuesta { $cost } y quedan { $left }.
refused-overspending = Este nivel no permite superar el presupuesto.
refused-stock = Solo hay { $stock } m de este material.
refused-given-joint = Los nudos del nivel no se mueven.
refused-underground = Eso queda bajo tierra.
refused-zone = Este espacio debe quedar libre.
refused-inside-stone = Una piedra quedaría dentro de otra.
refused-too-much-work = Es demasiada obra para calcularla de una vez.
refused-too-many-tests = Las pruebas anteriores han agotado el tiempo permitido a un archivo.
refused-too-many = Serían más de { $most } barras.
refused-no-member = Ahí no hay ninguna barra.
refused-no-girder = Solo un nudo de jácenas puede articularse o soldarse.
refused-no-spring = Solo un muelle tiene ese ajuste.
refused-no-machine = Solo un pistón o un cabrestante tiene ese ajuste.
refused-stroke = Puede moverse como mucho un { NUMBER($most, style: "percent") } % de su longitud.
refused-no-phase = Este nivel no tiene maniobra { $number }.
refused-not-split = Ese nudo no está separado.
refused-cannot-split = Un nudo que lleva una carga o cimienta un pilote no se puede separar.
refused-no-footing = Un pilote se queda donde se hinca, y necesita allí un metro de profundidad.
refused-undo = No hay nada que deshacer.
refused-redo = No hay nada que rehacer.
refused-ride = En este nivel no hay nada que conducir.
refused-running = Hay una prueba en curso.
refused-too-dense = Este puente está demasiado arriostrado para simularlo.
refused-too-crowded = Hay demasiadas piezas solapadas o juntas para simularlas.
refused-too-busy = Este puente es demasiado grande para simularlo.
refused-too-slow = Este puente es demasiado grande para simularlo durante todo el nivel.
refused-physics = Este puente no se puede simular: { $reason }.

## Testing

load-now = Carga actual
peak-load = Carga máx.
load-tip = La carga de la barra más solicitada, que se rompe en la línea discontinua. Arrastra para retroceder.
pause = Pausar o seguir
step-on = Un paso adelante
step-back = Un paso atrás
slower = Más lento
faster = Más rápido
speed = { $slowing ->
    [8] ⅛
    [4] ¼
    [2] ½
   *[other] { $speed }
}×
review = Volver atrás
gauge-tip = Colorear las barras según su carga
keys-gauge = { gauge-tip }
tension-tip = Mostrar tracción y compresión
tension-key = Azul liso: tracción. Naranja a rayas: compresión
thrust-tip = Mostrar la línea de empujes. Un arco aguanta mientras no salga de la piedra.
moments-tip = Mostrar la flexión de cada barra
moments-key = Cuanto más se aparta la línea, mayor es la flexión
magnify-tip = Ampliar la deformada, solo en la imagen
magnified = Deformada ampliada hasta { $factor } veces
pedal = Pedalear
brake = Frenar
boost = Esprint
vehicle-speed = { NUMBER($speed, minimumFractionDigits: 1, maximumFractionDigits: 1) } m/s
probe-name = { $material }, { NUMBER($length, maximumFractionDigits: 1) } m
probe-force = { $pulled ->
    [true] Tracción
   *[false] Compresión
} de { NUMBER($force, maximumFractionDigits: 1) } kN: { NUMBER($load, style: "percent") } % de su límite
probe-worst = { $pulled ->
    [true] Tracción
   *[false] Compresión
} de hasta el { NUMBER($load, style: "percent") } % de su límite
probe-moment = Flexión de { NUMBER($moment, maximumFractionDigits: 1) } kN·m y { $pulled ->
    [true] tracción
   *[false] compresión
} de { NUMBER($force, maximumFractionDigits: 0) } kN: { NUMBER($load, style: "percent") } % de su límite
probe-yielded = Ha quedado doblada
probe-worst-bent = Flexión de hasta el { NUMBER($load, style: "percent") } % de su límite
back-to-build = Construir
replaying = Repetición
result-won = ¡Al otro lado!
result-dear = Cruzado, pero muy caro
result-lost = Esta vez no
new-best = Nuevo récord
sag = Flecha
broken = Roturas
chapter-done = Fin de «{ $chapter }», con { $stars } de sus { $most } estrellas.
next-level = Siguiente nivel
retry = Reintentar
next-star = { $stars ->
    [1] Constrúyelo por { $par } o menos para ganar la segunda estrella.
   *[other] Mantén la carga por debajo del { NUMBER($load, style: "percent") } %, sin roturas, para ganar la tercera estrella.
}
stars-tip = Una estrella por cruzar, dos por un coste de { $par } o menos, y tres si además la carga no llega al { NUMBER($load, style: "percent") } %.
vehicle-name = { $letter ->
    [none] El vehículo
   *[other] El vehículo { $letter }
}
verdict-checkpoint = { $vehicle } se saltó su control { $value }.
verdict-jolted = { $vehicle } sufrió una sacudida de más de { $value } g y su carga se rompió.
verdict-clipped = La aeronave chocó con el puente.
verdict-unmet = La prueba llegó al final, pero el nivel pide más.
verdict-requirement = No cumplido: { $goal }.
verdict-fell = { $vehicle } se cayó.
verdict-stuck = { $vehicle } se atascó.
verdict-crossed = El puente aguantó.
verdict-over-budget = El puente aguantó, pero supera el presupuesto y no gana estrellas.
verdict-broke-afterwards = El puente aguantó a todos los que debían cruzar, y luego se rompió.
verdict-bent = El puente aguantó, pero una jácena ha quedado doblada.
verdict-rammed = El barco chocó con el puente.
verdict-collapsed = El arco se vino abajo.
verdict-anchor-lost = Un anclaje cedió.
verdict-missed = { $vehicle } no llegó a su bandera sobre sus ruedas.
verdict-came-down = Al final, el puente se estaba viniendo abajo.
verdict-sagged = La calzada superó su flecha máxima de { $limit } m.
verdict-out-of-time = Se agotaron los { $limit } segundos.
verdict-too-busy = Prueba detenida: demasiadas piezas se movían o se tocaban a la vez.
verdict-too-slow = Prueba detenida: duraba demasiado para un puente de este tamaño.
verdict-failed = El cruce fracasó.
verdict-unfinished = La prueba se detuvo antes de acabar.
break-tension = Una barra rompe a tracción a los { $seconds } s
break-tension-facts = { $material }, { $length } m: { $force } kN de tracción para un límite de { $limit } kN.
break-tension-advice = Usa aquí algo más resistente, reparte la tracción o da más canto al puente.
break-compression = Una barra se aplasta a los { $seconds } s
break-compression-facts = { $material }, { $length } m: { $force } kN de compresión para un límite de { $limit } kN.
break-compression-advice = Usa aquí algo más resistente o da más canto al puente.
break-buckling = Una barra pandea a los { $seconds } s
break-buckling-facts = { break-compression-facts }
break-buckling-advice = Acórtala o arriostra su centro: con la mitad de largo aguanta el cuádruple.
break-mortar-pull = El mortero se agrieta a los { $seconds } s
break-mortar-pull-facts = { $force } kN de tracción para un límite de { $limit } kN.
break-mortar-pull-advice = La piedra pide compresión. Ajusta el arco a su línea de empujes o reparte la carga.
break-mortar-shear = El mortero se cizalla a los { $seconds } s
break-mortar-shear-facts = { $force } kN de cortante para un límite de { $limit } kN.
break-mortar-shear-advice = Orienta las piedras para que el empuje llegue perpendicular a sus juntas.
break-boat = El barco choca a los { $seconds } s
break-boat-facts = { $material }, { $length } m, estaba en su camino.
break-boat-advice = Deja libre el gálibo del barco o levanta más el puente.
break-blocked = Un cabrestante trabado rompe a los { $seconds } s
break-blocked-facts = Su carga topó con algo sólido, y cedió a { $limit } kN.
break-blocked-advice = Deja vía libre a lo que mueve.
break-bending = Una barra se parte bajo su carga a los { $seconds } s
break-bending-facts = { $material }, { $length } m: { $force } kN·m de flexión para un límite de { $limit } kN·m.
break-bending-advice = Sujétala por el centro o usa algo más resistente: a mitad de luz, mitad de flexión.
break-tearing = Una jácena se dobla y se desgarra a los { $seconds } s
break-tearing-facts = { $material }, { $length } m: { $force } kN·m de flexión cuando podía dar { $limit } kN·m.
break-tearing-advice = Apuntálala o cuélgala cerca de aquí, para que salve menos luz.
break-crushing = Una piedra se aplasta a los { $seconds } s
break-crushing-facts = Una de sus aristas soportaba { $force } kN para un límite de { $limit } kN.
break-crushing-advice = Cuanto más rebajado es un arco, más se comprime. Hazlo más alto o más corto.
break-support = Un anclaje cede a los { $seconds } s
break-support-facts = Soportaba { $force } kN de lado para un límite de { $limit } kN.
break-support-advice = Parte de un anclaje más fuerte, curva más el vano o ata sus dos extremos.
flaw-bent = Una jácena queda doblada
flaw-bent-facts = La flexión superó su resistencia, y cedió aquí como una bisagra dura.
flaw-bent-advice = { break-tearing-advice }
break-aircraft = La aeronave choca a los { $seconds } s
break-aircraft-facts = { break-boat-facts }
break-aircraft-advice = Deja libre su contorno: construye más bajo, o bajo la calzada.
flaw-bump = El trayecto es muy brusco
flaw-bump-facts = Aquí se zarandeó la carga.
flaw-bump-advice = Suaviza el cambio de pendiente y rigidiza la calzada para que no se hunda ni rebote.
flaw-gap = Hay un hueco en la calzada
flaw-gap-facts = A partir de aquí no hay por dónde circular.
flaw-gap-advice = Tiende calzada de lado a lado.
flaw-jump = El salto se queda corto
flaw-jump-facts = El vehículo dejó aquí la calzada y no llegó al otro lado.
flaw-jump-advice = Levanta más el final de la calzada y sujétalo bien.
flaw-steep = La cuesta es muy empinada
flaw-steep-facts = Las ruedas no pueden subir el vehículo por aquí.
flaw-steep-advice = Reparte la subida en más calzada.
flaw-slack = Un cable se afloja
flaw-slack-facts = Está comprimido, y un cable solo puede tirar.
flaw-slack-advice = Pon algo rígido en su lugar.
flaw-folded = El puente se pliega
flaw-folded-facts = Antes de romperse nada, este nudo giró como una rótula: ningún triángulo lo sujeta.
flaw-folded-advice = Añade una barra que cierre aquí un triángulo.
flaw-hinged = Las piedras se abren
flaw-hinged-facts = La línea de empujes se ha salido de la piedra en esta junta.
flaw-hinged-advice = Reparte la carga o sujeta el arco donde se abomba.
flaw-soft = El puente se deforma demasiado
flaw-soft-facts = Mantuvo su forma, pero le falta rigidez.
flaw-soft-advice = Dale más canto o usa un material más rígido.
result-figures = Coste { $cost }, flecha máxima { NUMBER($sag, minimumFractionDigits: 2) } m, carga máxima { NUMBER($load, style: "percent") } %, { $broken ->
    [0] sin roturas.
    [one] una barra rota.
   *[other] { $broken } barras rotas.
}
replay-same = La repetición salió exactamente igual.
replay-differs = La repetición salió distinta de la grabación.

## Windows

levels-title = Elige un cruce
level-search = Buscar
level-budget = Presup. { $budget }
level-best = Récord { $best }
game-name = Skewback
game-motto = Dibuja un puente. A ver si aguanta.
title-play = { $stars ->
    [0] Jugar
   *[other] Continuar: { $level }
}
pause-title = Pausa
skip-level = Saltar este nivel
to-title = Volver al inicio
chapter = Capítulo { $number }
content-chapter-1 = Triángulos
content-chapter-2 = Madera y acero
content-chapter-3 = Cuerdas y cables
content-chapter-4 = Piedra
content-chapter-5 = Piezas móviles
content-chapter-6 = Intemperie
content-chapter-7 = Zonas de juego
content-chapter-99 = Tus niveles
content-chapter-8 = Vigas y pilotes
content-chapter-9 = Frágil
content-chapter-10 = El taller de máquinas
content-chapter-11 = Enlaces
content-chapter-12 = Puentes reales
content-chapter-13 = Disparates
content-chapter-14 = Fuera del mapa
settings-title = Ajustes
theme = Tema
language = Idioma
ui-scale = Tamaño de interfaz: { NUMBER($scale, style: "percent") } %
high-contrast = Alto contraste
reduced-motion = Menos movimiento
safe-gauge = Colores para daltonismo
fullscreen = Pantalla completa
scenery = Decorado
scenery-auto = Automático
scenery-full = Completo
scenery-plain = Simple
prompts = Consejos de aprendizaje
volume = Sonido
volume-all = Volumen
volume-effects = Efectos
volume-music = Música
volume-ambience = Ambiente
content-folder = Tus cambios van en esta carpeta y se ven al guardarlos
done = Listo
show-folder = Abrir la carpeta
folder-failed = No se pudo abrir { $folder }: { $cause }
no-name = Sin nombre
quit = Salir
quit-question = { $saved ->
    [false] Parte de tu trabajo no se pudo guardar y se perdería.
   *[true] Tus resultados y tus puentes están guardados.
}
keep-playing = Continuar
help-title = Cómo jugar
help-build = Construir
help-build-text = Arrastra de un nudo a otro, o haz clic en uno tras otro. Donde hay cuadrícula, un trazo largo se vuelve varias barras. Un clic derecho borra una.
help-edit = Retocar
help-edit-text = Las herramientas trazan arcos, mueven nudos, cambian materiales y seleccionan barras para copiar o voltear. { KEY("mirror") } activa la simetría y { KEY("forecast") }, la previsión.
help-ride = Conducir
help-ride-text = En bici, { KEY("pedal") } pedalea, { KEY("brake") } frena, y { KEY("boost") } duplica tu esfuerzo.
help-ride-keys = { KEY("pedal") } pedalea, { KEY("brake") } frena, { KEY("boost") } esprint
help-test = Probar
help-test-text = Pulsa Probar o { KEY("test") }. Las barras cambian de color con la carga y se rompen al pasar su límite. Señala una para ver su esfuerzo. { KEY("pause") } pausa, y la gráfica retrocede en el tiempo.
help-view = Explorar
help-view-text = Arrastra el suelo, o arrastra con el botón derecho o dos dedos, para moverte. Rueda o pellizco para el zoom. { KEY("zoom-fit") } reencuadra el nivel.
help-keys = Con teclado
help-keys-text = Las flechas mueven el cursor, y con Ctrl van de nudo en nudo. { KEY("pick") } empieza o acaba una barra, { KEY("menu") } la suelta y { KEY("erase") } borra. Tab va a los botones y Esc vuelve.
controls-title = Teclas y botones
keys-test = Probar y volver a construir
keys-menu = Menú de pausa, o soltar
keys-replay = Repetir
keys-undo = Deshacer, rehacer
keys-clear = Borrar el puente
keys-erase = Borrar lo señalado
keys-material = Elegir un material
keys-cursor = Mover el cursor
keys-jump = Al nudo siguiente
keys-pick = Empezar o acabar una barra
keys-tools = Dibujar, arco, mover un nudo
keys-rework = Cambiar material, seleccionar, borrar
keys-hinge = Articular o soldar un nudo de jácenas
keys-split = Separar un nudo
keys-preview = Al construir, ver las maniobras
keys-turn = Girar la selección a izquierda, derecha
keys-nudge = Mover la selección
keys-typed = Escribir longitud o ángulo
keys-copy = Pegar, elegir todo, copiar, cortar
keys-flip = Voltear, invertir
keys-mirror = Simetría
keys-snap = Mantener para no ajustar
keys-forecast = Previsión
keys-hint = Pista
keys-pause = Pausa, paso adelante, atrás
keys-probe = En prueba, recorrer las barras
keys-buttons = Ir a los botones
keys-speed = Más lento, más rápido
keys-views = Tracción, empujes, lupa
keys-moments = Diagrama de momentos
keys-ride = Pedalear, frenar, esprint
keys-site-panel = En el editor, todas las propiedades
keys-designs = Tus puentes
keys-board = Clasificación
keys-screenshot = Captura de pantalla
keys-pan = Mover la vista
keys-zoom = Acercar, alejar, encuadrar
keys-windows = Niveles, ajustes, ayuda
keys-access = Alto contraste, menos movimiento
keys-fullscreen = Pantalla completa
keys-inspector = Inspector, para mods
keys-frames = Tiempos de cuadro
keys-quit = Salir
keys-rescue = Apartar la interfaz de mods
unsaved-title = Parte de tu trabajo aún no está guardado. Skewback sigue intentándolo.
unsaved-quit = Vuelve a salir para irte sin guardarlo.
save-failed = No se pudo guardar { $file }: { $cause }
save-damaged = Una partida guardada estaba dañada y se ha apartado como { $file }.
save-newer = { $file } es de un Skewback más reciente: se deja como está y no se guarda nada en él.
save-restored = Una partida guardada estaba dañada, así que se usa la última copia buena. La dañada se conserva como { $file }.
file-replaced = Guardado. El archivo anterior se conserva como { $file }.
slot-other-window = otra ventana
file-saved = Guardado como { $file }
picture-failed = No se pudo crear la imagen: { $cause }
crashed = Skewback falló la última vez. Tu puente se guardó, y hay un informe para nosotros en { $folder }.
mod-left-out = Se omite el mod de { $folder } porque su shader hizo fallar un inicio del juego. Para reintentarlo, cambia el shader o borra { $file }, y reinicia.
designs-title = Tus puentes
slot-name = Nombre del puente
slot-save = Guardar
slot-row = { $name } · { $members ->
    [one] una barra
   *[other] { $members } barras
}
slot-result = Coste { $cost } · { $result ->
    [won] aguantó
    [dear] aguantó, muy caro
    [lost] falló
   *[untested] sin probar
}
slot-replaced = Guardar lo sustituye
slot-delete = Olvidar este puente
slot-restore = Recuperar el anterior «{ $name }»
slots-full = No cabe otro puente guardado en este nivel. Olvida uno primero.
load-best = { $outdated ->
    [true] Cargar tu récord de antes del cambio de nivel o de reglas
   *[false] Cargar tu mejor puente
}
code-copy = Copiar código
code-paste = Pegar código
code-copied = El código del puente está en el portapapeles.
code-unreadable = El portapapeles no contiene un código entero. El de un puente empieza por SKB1-, y el de un nivel, por SKL1-.
mods-title = Mods
mods-empty = No hay mods instalados. Suelta un zip o una carpeta en esta ventana, o escribe su ruta abajo.
mods-order = Si dos mods ajustan lo mismo, gana el que está más abajo en la lista.
mod-path = Ruta de un zip o una carpeta
mod-add = Instalar
mod-author = De { $author }
mod-switch = Usar { $name }
mod-earlier = Cargarlo antes
mod-later = Cargarlo después
mod-remove = Quitarlo
mod-faults = { $count ->
    [one] { $first }
   *[other] { $count } fallos. El primero: { $first }
}
mod-installed = «{ $name }» está instalado. Se activa y desactiva en la pantalla Mods.
mod-refused = Este mod no se instaló. { $reason }
mod-removed = El mod se movió a { $file }
mod-not-removed = No se pudo quitar el mod: { $reason }
key-mouseleft = Clic izquierdo
key-mouseright = Clic derecho
key-mousemiddle = Clic central
key-mouseback = Botón atrás
key-mouseforward = Botón adelante
level-share = Compartir nivel
level-none = Ningún nivel se llama así.
level-paste = Pegar un nivel
level-shared = El código del nivel está en el portapapeles y en { $file }
level-unwon = Supera antes este nivel, dentro del presupuesto. Un nivel compartido lleva la prueba de que se puede superar.
level-checking = Comprobando que el nivel se puede superar…
level-installed = Este nivel ya está en tu mapa. Se puede superar: su prueba es válida.
level-known = Ya tienes este nivel.
level-unproved = Este nivel no se instaló porque su prueba no lo supera.
level-unreadable = No se puede leer este nivel: { $reason }
level-code-cut = El código de este nivel está cortado o dañado. Pídelo como archivo.
share = Compartir
player-name = Tu nombre, para la clasificación
share-replay = Guardar repetición
share-film = Guardar como GIF
board-title = Clasificación y repeticiones
board-of = Clasificación: { $level }
ranking-cost = Más barato
ranking-unbroken = Más barato sin roturas
ranking-load = Menor carga
board-waiting = Comprobando repeticiones: quedan { $count }
board-empty = Nadie ha cruzado aún por aquí. Gana, pulsa Compartir y guarda la repetición.
board-figures = carga { NUMBER($load, style: "percent") } %, roturas: { $broken }
board-folder-caption = Las repeticiones se leen de { $folder }. Comparte esa carpeta como quieras. { $trouble }
board-folder = Otra carpeta
board-too-many = Solo se leen { $most } de sus archivos.
replay-path = Ruta de una repetición, o suéltala en la ventana
watch = Ver
take-design = Partir de este
replay-unreadable = No se puede abrir esa repetición. { $reason }
replay-other-rules = { $earlier ->
    [true] Se hizo con reglas anteriores y se reproduce con ellas.
   *[false] Se hizo con otras reglas y puede acabar de otro modo.
}
replay-today = Con las reglas actuales: { $result }
replay-guest = Trae su propio nivel.
apart-caption = Estas no cuentan
apart-unreadable = No se puede usar. Línea { $reason }
apart-crashed = Skewback tuvo un fallo interno al comprobarla.
apart-other-rules = Se hizo con otra versión de las reglas.
apart-unknown-level = Su nivel no está instalado.
apart-other-level = Su nivel o sus materiales difieren de los auténticos.
apart-differs = Simulada de nuevo, no da el resultado que declara.
apart-fails-today = Ganó con reglas anteriores, pero su puente falla con las actuales.
apart-over-budget = Su puente supera el presupuesto.
apart-failed = Su cruce fracasa.
site-new = Nuevo nivel
site-edit = { $own ->
    [true] Editar este nivel
   *[false] Editar una copia de este nivel
}
site-play = Jugar
site-rules = Nombre, presup., materiales
site-hint = { $tool ->
    [move] Arrastra un tirador o elige qué añadir. Cada cambio se guarda.
   *[other] Haz clic donde deba ir.
}
site-move = Mover
site-ground = Suelo
site-anchor = Anclaje
site-joint = Nudo
site-water = Agua
site-zone = Zona
site-rock = Roca
site-vehicle = Vehículo
site-boat = Barco
site-load = Carga
site-block = Peñasco
site-checkpoint = Control
site-aircraft = Aeronave
site-panel = Todas las propiedades
site-back = Atrás
site-append = Añadir
site-choose = Otra opción
site-items = Uno a uno
site-remove = Quitar
site-next-vehicle = Otro tipo
site-ridden = Pilotado
site-at = A los { $seconds } s
site-name = Nombre del nivel
site-goal = Su meta, en una línea
site-par = Usar tu récord, { $cost }, como objetivo
site-sandbox = Todo material, sin presupuesto
site-free = Se pueden añadir nudos
site-materials = Materiales disponibles
site-biome = Paisaje
site-refused = El nivel queda como estaba: { $reason }.
site-file = Cada cambio se guarda en { $file }
level-gone = El archivo de «{ $level }» ha desaparecido.
site-changed = El archivo se ha editado fuera desde entonces, así que eso no se puede deshacer.
solution-fails = La solución de este nivel ya no gana. Supéralo otra vez para guardar una nueva.
solution-saved = Guardado como solución de este nivel.
content-biome-none = Normal
content-biome-alpine = Alpes
content-biome-snow = Nieve
content-biome-night = Noche
content-biome-morning = Mañana
content-biome-dusk = Ocaso
content-biome-canyon = Cañón
content-biome-autumn = Otoño
content-biome-harbour = Puerto
content-biome-storm = Tormenta
content-biome-estuary = Estuario
content-biome-meadow = Pradera
content-biome-mist = Bruma
content-biome-tropic = Trópico
content-biome-moon = Luna

## Modding

content-errors = { $count ->
    [one] Un error en el contenido.
   *[other] { $count } errores en el contenido.
} Mientras tanto, el juego funciona sin esos cambios.
content-warnings = { $count ->
    [one] Un aviso
   *[other] { $count } avisos
}
rescued = Interfaz original. F10 recupera tus mods.
inspector-hint = Señala cualquier parte de la interfaz.
inspector-box = { $kind } de tamaño { $size } en { $corner }, de { $place }
inspector-overridden = Una línea posterior anula esta.
frame-time = { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1) } ms por cuadro, { $calls } llamadas
frame-plain = Se omite parte del decorado

## El Ingeniero

engineer-name = El Ingeniero (ordenador)
engineer-working = El Ingeniero estudia este nivel…
engineer-stop = Detener
engineer-stumped = El Ingeniero no ha encontrado un puente que gane. Quizá tú sí.
engineer-fails = Ese diseño no gana este nivel.
engineer-sentence = { $form ->
    [nothing] Prueba sin puente alguno.
    [warren] Prueba un zigzag de triángulos sobre la calzada, con los vértices unidos.
    [pratt] Prueba una celosía sobre la calzada, con montantes y una diagonal por tramo.
    [bowstring] Prueba un arco sobre la calzada, más alto en el centro y triangulado hasta ella.
    [underslung] Prueba una celosía bajo la calzada, más honda en el centro. Su parte baja solo se tensa.
    [arch] Tiende un arco entre los anclajes bajos y apoya la calzada en él.
    [propped] Apuntala la calzada desde los anclajes de abajo y triangula el resto.
    [stayed] Sujeta la calzada con tirantes rectos desde lo alto.
    [suspended] Cuelga un cable sobre el vano, y la calzada de él.
    [girder] Deja que una viga soldada salve el vano por su rigidez.
    [trestle] Hinca pilotes y salva el vano de uno a otro.
    [bascule] Haz hojas rígidas articuladas en la orilla, y que las máquinas las levanten.
    [lift] Haz un tramo rígido, y que las máquinas lo eleven por ambos extremos.
    [ties] Bastan unas barras entre los nudos justos. Mira qué se mueve primero y sujétalo.
   *[other] No hace falta una forma clásica. Triangula la calzada hasta los anclajes.
} El Ingeniero usaría: { $materials }.
engineer-form = { $form ->
    [nothing] Sin puente
    [warren] Celosía Warren
    [pratt] Celosía Pratt
    [bowstring] Arco atirantado
    [underslung] Celosía inferior
    [arch] Arco
    [propped] Apuntalado
    [stayed] Atirantado
    [suspended] Colgante
    [girder] Viga
    [trestle] Caballetes
    [bascule] Basculante
    [lift] Levadizo
    [ties] Tirantes
   *[other] Entramado
}
engineer-ghosts = { $count ->
    [0] Has construido todo lo que ha mostrado.
   *[other] Propone las barras discontinuas: { $materials }.
}
engineer-members = Ver las siguientes barras
engineer-next = { $step ->
    [0] Preguntar al Ingeniero
    [1] { engineer-members }
    [2] Ver el puente entero
   *[3] Construirlo en vez del mío
}
engineer-place = Construirlas por mí
engineer-no-room = Algunas no caben junto a tus barras. Borra las que estorben.
slot-before-hint = antes de la pista
engineer-own = Este diseño es del Ingeniero.
engineer-comparison = El Ingeniero (ordenador) lo hizo por { $mark }. { $all ->
    [true] El tuyo supera todos sus diseños.
   *[false] { $dearer ->
        [0] { $tied ->
            [true] El tuyo lo iguala.
           *[false] El tuyo no baja de ahí.
        }
       *[other] El tuyo supera { $dearer } de sus { $count } diseños.
    }
}
engineer-put-away = Guardar la pista
engineer-price = Un puente que siga sus barras se marca como ayudado. Gana estrellas, pero no medalla.
engineer-mark = El Ingeniero, que es el ordenador, lo construyó por { $value }. Supéralo sin su ayuda y gana una medalla.
engineer-designs = Comparar
engineer-title = Los diseños del Ingeniero
engineer-caption = Son del ordenador, no de otros jugadores. Si ves uno y luego lo sigues, tu resultado se marca como ayudado.
engineer-yours = Tu mejor puente
engineer-yours-helped = Tu mejor puente, con ayuda
engineer-you = Tú
engineer-figures = { $cost } · { $members } { $members ->
    [one] barra
   *[other] barras
}
result-medal = Medalla del Ingeniero
result-helped = Construido con ayuda del Ingeniero
best-helped = Récord: { $cost }, con ayuda
trim-title = Aligerar mi puente
trim-tip = El Ingeniero busca qué sobra o puede costar menos. Si lo encuentra, los siguientes resultados de este puente se marcan como ayudados.
trim-working = Probando cada barra…
trim-untested = Solo se puede aligerar un puente que acaba de aguantar.
trim-nothing = Ninguna barra sobra ni puede costar menos sin perder una estrella o el puente. Prueba otra forma.
trim-more = Puede haber más. Pruébalo y aligera otra vez.
trim-apply = Aligerar y ahorrar { $saving }
trim-apply-tip = Se ha probado con todos estos cambios. Puedes deshacerlos.
trim-remove = { $material }: sobra
trim-change = { $material } → { $instead }
trim-why-idle = Casi no lleva carga.
trim-why-spare = Trabaja al { NUMBER($load, style: "percent") } %, y otras pueden asumirlo.
trim-why-pulled = Trabaja a tracción, y basta un cable.
trim-why-strong = Trabaja al { NUMBER($load, style: "percent") } %, y el puente aguanta con menos.
audit-line = { $state ->
    [off] Sin auditar
    [dear] Su puente más barato cuesta { $cost }, más que el presupuesto.
    [stumped] El Ingeniero no halló un puente que aguante.
   *[winnable] { $cost ->
        [0] {""}
       *[other] El Ingeniero lo gana por { $cost }.{" "}
    }{ $bypasses ->
        [0] No halló ningún truco.
       *[other] Ganan con demasiado poco:
    }
}
audit-working = El Ingeniero juega contra este nivel…
audit-start = Auditar
audit-par = Fijar el objetivo en { $par }
audit-budget = Presupuesto de { $budget } y objetivo de { $par }
audit-bypass = { $name } · { $cost }
audit-trick = { $kind ->
    [nothing] Sin puente
    [one-member] Una barra
    [hammock] Una hamaca
    [bare-arc] Un arco solo
    [hump] Una joroba
    [ramp] Una rampa
    [plain-truss] Una celosía simple
    [without-material] Sin { $without }
   *[other] Muy bajo el objetivo
}
daily-title = { $streak ->
    [0] Puente del día
   *[other] Puente del día · racha { $streak }
}
daily-name = Día { $date }
daily-twist = { $twist ->
    [gale] Cruza con vendaval
    [flood] Cruza mientras crece el río
    [quake] Cruza mientras tiembla el suelo
    [boat] Deja paso al remolcador
    [ceiling] No construyas sobre la calzada
    [channel] Deja libre el canal
    [shortage] La madera escasea
    [stiff] La calzada apenas puede ceder
    [oncoming] Viene tráfico de ambas orillas
    [heavy] Soporta el tanque
    [overhang] La otra orilla no tiene anclaje
   *[other] Haz cruzar el tráfico
}
daily-making = El Ingeniero prueba el nivel de hoy…
daily-failed = No se pudo crear el nivel de hoy.
daily-streak = { $streak ->
    [one] Vuelve mañana para seguir la racha.
   *[other] { $streak } días seguidos
}
daily-copy = Copiar resultado
daily-copied = Tu resultado está en el portapapeles.
daily-result = Skewback { $date } { $stars } { $cost } (objetivo { $par }) · { $standing ->
    [helped] con ayuda
    [medal] Ingeniero superado
   *[own] sin ayuda
} · racha { $streak }
needs = { $medals ->
    [0] Requiere { $stars } estrellas
   *[other] { $stars ->
        [0] Requiere { $medals } medallas
       *[other] Requiere { $stars } estrellas y { $medals } medallas
    }
}
map-next = { $stars ->
    [0] Siguiente: { $level }
    [3] Reto: { $level }
   *[other] Mejorar: { $level }
}
map-totals = Estrellas: { $stars } · Medallas: { $medals }
map-suggested = Siguiente sugerido
map-challenge = Reto superado
notebook-title = Cuaderno
paints-title = Pintura de vehículos
paint-none = Colores originales
idea-unmet = Gana «{ $level }»
idea-none = Cada idea se anota aquí al ganar el nivel que la presenta.
result-idea = Anotado: { $idea }
result-opened = Conseguido: { $names }
content-paint-sky = Azul cielo
content-paint-racing = Verde inglés
content-paint-tangerine = Mandarina
content-paint-plum = Ciruela
content-paint-flamingo = Flamenco
content-paint-midnight = Medianoche
content-paint-silver = Plata
content-paint-gold = Oro
content-idea-one-triangle = Triángulos
content-idea-hanging-point = Tracción y compresión
content-idea-first-timber = La celosía
content-idea-long-legs = El pandeo
content-idea-overhang = El voladizo
content-idea-one-mast = Los tirantes
content-idea-suspension = El cable portante
content-idea-first-arch = El arco
content-idea-keystone = La línea de empujes
content-idea-drawbridge = La hoja
content-idea-gale = La succión
content-idea-flat-out = La flexión
content-idea-frost-heave = La articulación
content-idea-wet-feet = Los cimientos
content-idea-eggs = La curva suave
content-idea-catch = Los muelles
content-idea-going-up = El tablero móvil
content-idea-double-deck = Doble uso
content-idea-millennium-bridge = La resonancia
content-idea-piano = El paralelogramo
content-lesson-one-triangle = Cuatro barras se pliegan, y tres no. Un armazón de triángulos solo se deforma lo que se estiran sus barras.
content-lesson-hanging-point = Toda barra trabaja a tracción o a compresión. Lo que solo se estira puede ser fino y barato.
content-lesson-first-timber = Un cordón se comprime, el otro se estira y un zigzag los separa. El doble de canto es la mitad de esfuerzo.
content-lesson-long-legs = Un puntal esbelto se comba mucho antes de aplastarse. Con la mitad de largo aguanta cuatro veces más.
content-lesson-overhang = Un brazo sujeto por un extremo se estira por arriba y se comprime por abajo, sobre todo en su arranque.
content-lesson-one-mast = Un tirante sostiene el tablero y tira de él hacia el mástil. Cuanto más tendido, más debe tirar.
content-lesson-suspension = Un cable toma la forma de su carga. Eso lo hace ligero, y hace que ceda bajo todo lo que se mueve.
content-lesson-first-arch = Un arco es una cadena del revés, y solo se comprime. Sus pies empujan hacia fuera, más cuanto más plano es.
content-lesson-keystone = El empuje sigue un camino por las dovelas. Donde toca su borde se abre una rótula, y con cuatro el arco puede caer.
content-lesson-drawbridge = Un vano que se abre debe ser rígido por sí mismo. Cerca del eje, una máquina lo mueve más, y se esfuerza más.
content-lesson-gale = El viento levanta además de empujar. Un tablero que solo cuelga debe sujetarse también por abajo.
content-lesson-flat-out = Una viga es una celosía en pequeño: un ala se comprime y la otra se estira. Doblar la luz dobla el momento de un vehículo.
content-lesson-frost-heave = Una articulación transmite fuerza, pero no flexión. Con las justas, un puente no nota que sus apoyos se mueven.
content-lesson-wet-feet = Una pila reduce la luz a la mitad, y a un cuarto la flexión por peso propio. El lecho decide dónde compensa.
content-lesson-eggs = La carga nota el cambio de pendiente, no la pendiente. Reparte ese cambio a lo largo de la calzada.
content-lesson-catch = Un golpe es energía, y la energía es fuerza por distancia. Lo que cede diez veces más necesita la décima parte de fuerza.
content-lesson-going-up = Una calzada no tiene que tocar las dos orillas a la vez. Puede llevar el tráfico de una a otra.
content-lesson-double-deck = Una pieza que ha de estar de todos modos es resistencia gratis. Haz que las calzadas sean cordones.
content-lesson-millennium-bridge = Pequeños empujones al compás propio de un puente se suman. Un amortiguador convierte cada oscilación en calor.
content-lesson-piano = Dos brazos iguales y paralelos llevan una plataforma en arco sin inclinarla nunca.
content-challenge-first-timber-below = Nada por encima de la calzada
content-challenge-long-legs-no-wood = Sin madera
content-challenge-stepping-stone-below = Nada por encima de la calzada
content-challenge-overhang-timber = Solo madera y calzada normal
content-challenge-uphill-low = No más alto que la orilla alta
content-challenge-rush-hour-below = Nada por encima de la calzada
content-challenge-rope-walk-no-rope = Sin cuerda
content-challenge-underbelly-no-rope = Sin cuerda
content-challenge-own-masts-no-rope = Sin cuerda
content-challenge-harp-no-cable = Sin cable de acero
content-challenge-suspension-stiff = Flecha menor de 0,6 m
content-challenge-first-arch-no-stone = Sin piedra
content-challenge-old-arch-short = Ninguna barra de más de 2 m
content-challenge-keystone-one-tie = Con un solo tirante
content-challenge-low-arch-no-wood = Sin madera
content-challenge-viaduct-no-wood = Sin madera
content-challenge-rockfall-cliff = Sujeto solo al acantilado
content-challenge-headroom-few = Como mucho 20 barras
content-challenge-ram-lift-below = Nada por encima de la calzada
content-challenge-lift-bridge-one-winch = Con un solo cabrestante
content-challenge-the-leap-no-wood = Sin madera
content-challenge-high-water-few = Como mucho 30 barras
content-challenge-gale-few = Como mucho 24 barras
content-challenge-tremor-no-steel = Sin acero
content-challenge-spring-melt-above = Nada por debajo de la calzada
content-challenge-the-strait-stiff = Flecha menor de 0,08 m
content-challenge-the-ruin-no-cable = Sin cable de acero
content-challenge-flat-out-no-girder = Sin vigas
content-challenge-two-arms-no-heavy-road = Sin calzada pesada
content-challenge-frost-heave-less-girder = Como mucho 17 m de viga
content-challenge-wet-feet-below = Nada por encima de la calzada
content-challenge-knock-knees-less-girder = Como mucho 24 m de viga
content-challenge-goods-train-less-girder = Como mucho 25 m de viga
content-challenge-eggs-above = Nada por debajo de la calzada
content-challenge-soft-landing-firm = Flecha menor de 0,25 m
content-challenge-catch-one-spring = Con un solo muelle
content-challenge-diving-board-few = Como mucho 15 barras
content-challenge-sorter-underneath = Con el muelle debajo
content-challenge-where-it-parts-one-leaf = Una sola hoja larga, sin puntal
content-challenge-mind-the-balloon-no-winch = Sin cabrestante
content-challenge-going-up-less-winch = Como mucho 17 m de cabrestante
content-challenge-two-floors-below = Nada por encima de la calzada
content-challenge-take-turns-less-winch = Como mucho 13 m de cabrestante
content-challenge-transporter-less-winch = Como mucho 33 m de cabrestante
content-challenge-high-road-few = Como mucho 23 barras
content-challenge-double-deck-short = Ninguna barra de más de 2,9 m
content-challenge-two-into-one-few = Como mucho 21 barras
content-challenge-dead-end-no-cable = Sin cable de acero
content-challenge-switchback-no-steel = Sin acero
content-challenge-scissors-low = No más alto que la orilla alta
content-challenge-gently-down-few = Como mucho 12 barras
content-challenge-pont-du-gard-no-stone = Sin piedra
content-challenge-iron-bridge-few = Como mucho 26 barras
content-challenge-tower-bridge-no-rope = Sin cuerda
content-challenge-salginatobel-less-concrete = Como mucho 45 m de hormigón
content-challenge-millennium-bridge-softer = Ninguna sacudida de más de 0,15 g
content-challenge-matchsticks-below = Nada por encima de la calzada
content-challenge-tank-trap-below = Nada por encima de la calzada
content-challenge-getaway-less-winch = Como mucho 5 m de cabrestante
content-challenge-leapfrog-easy = Nada cargado más del 60 %
content-challenge-ice-cream-low = No más alto de 1,5 m
content-challenge-piano-few = Como mucho 12 barras
content-challenge-moon-hop-no-wood = Sin madera
content-challenge-perfect-balance-above = Nada por debajo de la calzada
content-challenge-heavy-world-low = No más alto que la orilla alta
content-challenge-paternoster-less-winch = Como mucho 13 m de cabrestante
content-challenge-meteor-shower-low = No más alto de 2,5 m
content-challenge-grand-central-no-heavy-road = Sin calzada pesada
content-challenge-hill-ride-quick = Llega en menos de 12 s
content-challenge-forth-bridge-no-cable = Sin cable de acero
content-challenge-one-mast-four-cables = Como mucho cuatro cables de acero
content-challenge-drawbridge-one-winch = Con un solo cabrestante
content-challenge-own-two-wheels-hammock = Hamaca: dos cuerdas, sin madera
content-require-frost-heave-1 = Ninguna viga se dobla más allá de su resistencia
content-require-catch-1 = Nada se rompe
content-require-millennium-bridge-1 = Nadie nota más de 0,3 g
content-require-matchsticks-1 = Ninguna barra de más de 1,5 m
content-require-tank-trap-1 = El tanque se da un chapuzón
content-require-getaway-1 = El coche de los ladrones se da un baño
content-require-getaway-2 = Nada se rompe
content-require-wet-feet-1 = El lecho es fango: hinca al menos 2,5 m de pilote
content-require-goods-train-1 = El lecho es fango: hinca al menos 7 m de pilote
content-story-pont-du-gard = Los romanos lo levantaron en el siglo primero, tres pisos de arcos de casi 49 m de alto, para llevar agua a Nimes. En toda su longitud, el canal baja unos 2,5 cm.
content-story-iron-bridge = Alzado sobre el Severn en 1779, fue el primer gran puente de fundición, y su único vano dejaba el río libre a las barcazas. Sus piezas se unen como en carpintería, con colas de milano y cuñas.
content-story-forth-bridge = Abierto en 1890, lleva trenes sobre dos vanos de 521 m, con ménsulas de acero equilibradas sobre sus pilas. Se hizo macizo porque el puente del Tay había caído en un temporal en 1879.
content-story-tower-bridge = Tower Bridge abrió en 1894, con dos hojas alzadas por agua a presión para que los barcos siguieran llegando al puerto de Londres. Sus altas pasarelas permitían cruzar mientras tanto.
content-story-salginatobel = El puente de Robert Maillart, de 1930, salva 90 m de un barranco suizo con un arco triarticulado de hormigón. Se eligió porque su oferta era la más barata.
content-story-millennium-bridge = El puente del Milenio de Londres abrió el 10 de junio de 2000 y cerró dos días después, porque la multitud lo hacía oscilar de lado. Reabrió en 2002, calmado con amortiguadores.
content-event-tank-trap-1 = Ahí viene el tanque
paint-earned = pintura { $name }
medals-about = Una medalla se gana batiendo sin ayuda la marca del Ingeniero, junto al par.
key-command = Cmd
key-option = Opción
clipboard-failed = No se pudo copiar: { $cause }

## Dispositivos y archivos

controls-keyboard = Teclado
controls-gamepad = Mando
controls-change = Cambiarlos
controls-note = Elige una tecla para cambiarla.
controls-reset = Restablecer
controls-sticks = El stick izquierdo mueve el cursor, o la vista en una prueba. El derecho acerca y aleja. Pon los dos extremos de una barra, o arrastra con el botón pulsado.
rebind-ask = { $page ->
    [gamepad] Pulsa el botón que sustituirá a { $key }. El mismo lo deja igual.
   *[keyboard] Pulsa la tecla que sustituirá a { $key }. Esc cancela.
}
rebind-cancel = Dejarlo como está
rebind-refused = Esa tecla no se puede usar.
rebind-swapped = Estaba en uso, así que también cambia: { $others }
hint-gamepad = Mueve el cursor con el stick o la cruceta, y pon cada extremo de una barra.
help-touch = Con el dedo
help-touch-text = Una lupa muestra lo que tapa el dedo. Toca otra vez el último nudo para soltar la barra. Mantén un botón para saber qué hace.
pad-use = Usar
pad-drag = Mantén y arrastra
pad-play = Seguir
pad-step = Siguiente
rebind-done = Hecho.
rebind-usual = Usar la habitual
pad-place = Poner
pad-let-go = Soltar
pad-back = Atrás
pad-choose = Elegir
pad-adjust = Ajustar
pad-type = Escribir
pad-tools = Útiles
pad-material = Material
pad-buttons = Botones
pad-menu = Menú
pad-fit = Ajustar el nivel a la ventana
pad-pause = Pausa
pad-speed = Ritmo
pad-probe = Barras
pad-gauge = Cargas
pad-ride = Frenar, pedalear, esprintar
pad-draw = Dibujar
pad-arc = Arco
pad-move = Mover un nudo
pad-select = Seleccionar
pad-erase = Goma
pad-change = Cambiar material
pad-hinge = Articulación
pad-split = Dividir un nudo
pad-mirror = Espejo
pad-snap = Ajustar a la rejilla
pad-preview = Ver la fase siguiente
screen-letters = 1234567890-. qwertyuiopáé asdfghjklñíó zxcvbnm,¿?úü
screen-symbols = 1234567890-. +*=<>%#@$€£¥ /\|~:;"'()[] ,!?&_^°éàöüñ
screen-symbols-tip = Símbolos
screen-clear = Borrarlo todo
cursor-place = { $on ->
    [anchor] Anclaje en { cursor-figures }{ cursor-members }
    [joint] Nudo en { cursor-figures }{ cursor-members }
   *[nothing] { cursor-figures }
}
cursor-figures = { NUMBER($x, maximumFractionDigits: 2) }; { NUMBER($y, maximumFractionDigits: 2) }
cursor-members = { $members ->
    [0] {""}
    [one] {" "}· una barra
   *[other] {" "}· { $members } barras
}
browse = Examinar…
level-browse = Abrir el archivo de un nivel
choose-replay = Una repetición
choose-level = Un nivel compartido
choose-mod = Un mod en zip
choose-failed = Este escritorio no tiene diálogo de archivos. Instala zenity o escribe la ruta.
associate = Repeticiones con doble clic
associated = Las repeticiones (.skreplay) y los niveles compartidos (.skl) se abren ya en este Skewback.
associate-failed = No se pudo configurar: { $cause }
replay-own-par = Sus estrellas y retos siguen el par y las metas que trae, que nada demuestra.
key-pada = A
key-padb = B
key-padx = X
key-pady = Y
key-padlb = LB
key-padrb = RB
key-padlt = LT
key-padrt = RT
key-padls = LS
key-padrs = RS
key-padview = View
key-padmenu = Menu
key-padleft = ◀
key-padright = ▶
key-padup = ▲
key-paddown = ▼
key-pada-playstation = ×
key-padb-playstation = ○
key-padx-playstation = □
key-pady-playstation = △
key-padlb-playstation = L1
key-padrb-playstation = R1
key-padlt-playstation = L2
key-padrt-playstation = R2
key-padls-playstation = L3
key-padrs-playstation = R3
key-padview-playstation = Share
key-padmenu-playstation = Options
key-pada-nintendo = B
key-padb-nintendo = A
key-padx-nintendo = Y
key-pady-nintendo = X
key-padlb-nintendo = L
key-padrb-nintendo = R
key-padlt-nintendo = ZL
key-padrt-nintendo = ZR
key-padview-nintendo = −
key-padmenu-nintendo = +
