language-name = Français (traduction automatique)
number-group = {"\u00A0"}
number-decimal = ,
number = { $value }
metres = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 3) } m
percent = { NUMBER($value, style: "percent") } %
over-percent = Plus de { percent }

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
close = Fermer
tooltip-with-key = { $text }  [{ $key }]
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-delete = Suppr
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-control = Ctrl
key-shift = Maj

## Noms venant des fichiers de contenu

content-level-short-span = Petite portée
content-level-wide-gorge = La grande gorge
content-level-the-pier = La pile
content-goal-short-span = Menez la voiture au drapeau
content-goal-wide-gorge = Menez le fourgon au drapeau
content-goal-the-pier = Menez le camion au drapeau
content-level-test-ride = Tour d’essai
content-goal-test-ride = Pédalez jusqu’au drapeau
content-hint-test-ride = Pédalez pour avancer, freinez à temps, et sprintez pour doubler l’effort.
content-level-three-winches = Trois treuils
content-goal-three-winches = L’un force, l’autre casse, le dernier cale
content-level-first-step = Premier pas
content-goal-first-step = Menez la voiture au drapeau
content-hint-first-step = Glissez d’un ancrage rouge à l’autre, puis appuyez sur Tester.
content-level-one-triangle = Un triangle
content-goal-one-triangle = Empêchez la route de fléchir
content-hint-one-triangle = Reliez le milieu de la route à l’ancrage du bas.
content-level-hanging-point = Tirer ou pousser
content-goal-hanging-point = Soutenez la route à moindre prix
content-hint-hanging-point = Une barre qui ne fait que tirer peut être un câble, à moitié prix.
content-level-first-timber = Premier bois
content-goal-first-timber = Bâtissez votre treillis pour le camion
content-hint-first-timber = Posez la route, tracez un zigzag de bois au-dessus et reliez ses sommets.
content-level-long-legs = Longues jambes
content-goal-long-legs = Étayez la route depuis le fond
content-hint-long-legs = Une longue jambe flambe. Deux courtes, tenues à leur jonction, résistent.
content-level-stepping-stone = La pierre de gué
content-goal-stepping-stone = Servez-vous du rocher pour diviser la portée
content-hint-stepping-stone = Dressez un poteau sur le rocher, et chaque moitié devient un pont court.
content-level-overhang = Le porte-à-faux
content-goal-overhang = Atteignez une rive qui ne porte rien
content-hint-overhang = Tout le poids revient à la falaise : traction en haut, compression en bas.
content-level-uphill = La montée
content-goal-uphill = Grimpez jusqu’à la rive haute
content-hint-uphill = Gardez une pente régulière, et faites monter le treillis avec elle.
content-level-rush-hour = L’heure de pointe
content-goal-rush-hour = Faites passer tout le monde, dans les deux sens
content-hint-rush-hour = Le pire moment est celui où le bus croise le camion. La route lourde est faite pour cela.
content-level-rope-walk = La passerelle
content-goal-rope-walk = Suspendez la route à l’arche de roc
content-hint-rope-walk = Chaque nœud de la route veut sa corde.
content-level-one-mast = Un seul mât
content-goal-one-mast = Déployez des haubans depuis la tour
content-hint-one-mast = Donnez un hauban à chaque nœud de la route. Plus il est couché, plus il tire : après les deux premiers, la corde s’allonge trop.
content-level-underbelly = Le sous-tendu
content-goal-underbelly = Portez la route sur un câble tendu dessous
content-hint-underbelly = Des montants s’appuient sur le câble. Des cordes croisées lui gardent sa forme.
content-level-own-masts = Dressez les mâts
content-goal-own-masts = Bâtissez vos mâts et retenez-les
content-hint-own-masts = Un mât tombe vers ses haubans si rien ne le retient en arrière.
content-level-harp = La harpe
content-goal-harp = Équilibrez deux travées sur la tour centrale
content-hint-harp = La corde suffit pour les haubans courts et raides.
content-level-suspension = La grande portée
content-goal-suspension = Tendez un pont suspendu entre les tours
content-hint-suspension = Tendez un câble avec l’outil arc, et descendez une corde à chaque nœud de la route.
content-level-first-arch = Première arche
content-goal-first-arch = Jetez une arche de pierre pour le bus
content-hint-first-arch = Prenez la pierre et l’outil arc, reliez les ancrages bas, puis posez des montants sur l’arche.
content-level-old-arch = La vieille arche
content-goal-old-arch = Posez une route sur l’arche sèche sans la faire tomber
content-hint-old-arch = Une roue lourde ouvre une arche mince. Des triangles au-dessus répartissent la charge.
content-level-keystone = La clef de voûte
content-goal-keystone = Gardez l’arche debout pendant qu’on charge sa clef
content-hint-keystone = Une clef chargée écarte les reins. Reliez-les.
content-level-low-arch = L’arc surbaissé
content-goal-low-arch = Franchissez la large rivière d’un arc très plat
content-hint-low-arch = Plus l’arc est plat, plus il pousse, et plus sa ligne de poussée est tendue.
content-level-viaduct = Le viaduc
content-goal-viaduct = Reliez les piles par trois arches
content-hint-viaduct = Bâtissez une arche et ses montants, puis copiez-la.
content-level-rockfall = L’éboulement
content-goal-rockfall = Protégez l’arche des rochers qui tombent
content-hint-rockfall = Ne les arrêtez pas. Un toit de route en pente les déviera.
content-level-headroom = Le tirant d’air
content-goal-headroom = Laissez passer le remorqueur sous la route
content-hint-headroom = Bombez la route au-dessus du remorqueur, assez doucement pour le fourgon.
content-level-drawbridge = Le pont-levis
content-goal-drawbridge = Ouvrez pour le ketch, refermez pour le camion
content-hint-drawbridge = Le nœud en losange se sépare. Raidissez chaque volée et hissez-la depuis sa tour.
content-level-ram-lift = Le vérin
content-goal-ram-lift = Poussez la volée hors du passage du bateau
content-hint-ram-lift = Près de la charnière, un vérin lève plus haut mais doit pousser plus fort.
content-level-lift-bridge = Le pont levant
content-goal-lift-bridge = Levez toute la travée au-dessus du ketch
content-hint-lift-bridge = Les deux bouts se libèrent. Pendez-le pour qu’il monte à niveau, et fixez bas les treuils : ils rentrent de moitié.
content-level-the-leap = Le grand saut
content-goal-the-leap = Sautez le chenal qui doit rester libre
content-hint-the-leap = Relevez le bout de la route, et soutenez le tremplin par-dessous.
content-level-own-two-wheels = À deux roues
content-goal-own-two-wheels = Bâtissez un passage léger, et roulez dessus
content-hint-own-two-wheels = Un vélo pèse moins que la route. Des cordes depuis les deux mâts suffiront.
content-level-high-water = La crue
content-goal-high-water = Tenez bon pendant que la rivière monte
content-hint-high-water = La rivière pousse tout ce qui y trempe, et les rives molles ne résistent pas. Gardez le treillis mince.
content-level-gale = La bourrasque
content-goal-gale = Gardez la route stable dans les rafales
content-hint-gale = Les rafales soulèvent un tablier léger autant qu’elles l’écrasent. Pendez-le aux tours, et arrimez-le aux corniches.
content-level-tremor = La secousse
content-goal-tremor = Dressez un tréteau entre les rives, et passez malgré le séisme
content-hint-tremor = Les rives ne tiennent rien : aux piles seules d’empêcher le balancement. Contreventez-les.
content-level-the-ruin = La ruine
content-goal-the-ruin = Sauvez la vieille porte du séisme
content-hint-the-ruin = Une arche secouée oscille. Liez le nœud le plus bas de chaque côté à son ancrage, avec de quoi encaisser l’à-coup.
content-level-spring-melt = La débâcle
content-goal-spring-melt = Traversez quand la crue amène le remorqueur
content-hint-spring-melt = La crue hisse le remorqueur au-dessus des rives. Bombez la route par-dessus l’endroit où il sera.
content-level-the-strait = Le détroit
content-goal-the-strait = Faites passer le convoi dans la tempête
content-hint-the-strait = Triangulez les travées courtes, et pendez la longue aux tours. Miroir, copier, coller.
content-prompt-first-step-1 = Glissez d’un ancrage rouge à l’autre.
content-prompt-first-step-2 = Appuyez maintenant sur Tester.
content-prompt-one-triangle-1 = Cette route est déjà posée. Testez-la, et observez son milieu.
content-prompt-one-triangle-2 = Le nœud du milieu est une charnière. Reliez-le à l’ancrage du bas : un triangle ne plie pas.
content-prompt-one-triangle-3 = Testez de nouveau.
content-prompt-hanging-point-1 = Posez la route, de nœud en nœud.
content-prompt-hanging-point-2 = Choisissez le câble. Il ne fait que tirer, mais coûte moitié moins.
content-prompt-hanging-point-3 = Suspendez chaque nœud de la route à une tour.
content-prompt-short-span-1 = Activez le miroir pour bâtir les deux moitiés à la fois.
content-prompt-short-span-2 = Posez la route, tracez un zigzag au-dessus et reliez ses sommets. Tout devient triangle.
content-prompt-wide-gorge-1 = Pendant un test, affichez traction et poussée. Les barres tendues peuvent être en câble.
content-prompt-wide-gorge-2 = Choisissez le câble et le rouleau, puis balayez les barres à changer.
content-prompt-the-pier-1 = Tous les nœuds ne servent pas. Ôtez des barres avec la gomme.
content-prompt-first-timber-1 = À vous de placer les nœuds. Tracez toute la route d’un seul trait.
content-prompt-first-timber-2 = Choisissez le bois, léger et bon marché.
content-prompt-first-timber-3 = Tracez un zigzag au-dessus de la route, par chacun de ses nœuds.
content-prompt-first-timber-4 = Reliez les sommets, sinon les triangles plieront entre eux.
content-prompt-long-legs-1 = Une longue jambe flambe. Deux fois plus courte, elle porte quatre fois plus : tenez son milieu.
content-prompt-stepping-stone-1 = Un treillis plus haut porte plus. Tirez un nœud avec l’outil déplacer pour le remodeler.
content-prompt-overhang-1 = L’autre rive ne porte rien. Arrêtez la route juste avant : les roues franchiront le vide.
content-prompt-rope-walk-1 = Posez d’abord la route.
content-prompt-rope-walk-2 = Choisissez la corde, le moins cher de tout.
content-prompt-rope-walk-3 = Elle ne fait que tirer : suspendez la route par le haut.
content-prompt-suspension-1 = Choisissez le câble d’acier et l’outil arc.
content-prompt-suspension-2 = Cliquez le haut des deux tours, puis le creux. Cette courbe porte une charge égale par seule traction.
content-prompt-suspension-3 = Terminez une corde n’importe où sur le câble pour y pendre la route.
content-prompt-first-arch-1 = Choisissez la pierre. Elle supporte la poussée mais pas la traction : il lui faut une arche.
content-prompt-first-arch-2 = Avec l’outil arc, cliquez les deux ancrages du bas, puis la clé.
content-prompt-first-arch-3 = Posez la route, et un poteau de bois sous chacun de ses nœuds.
content-prompt-keystone-1 = Pendant un test, affichez la ligne de poussée. L’arche tient tant qu’elle reste dans la pierre.
content-prompt-viaduct-1 = Bâtissez une arche, encadrez-la avec la sélection, et copiez-la pour la reposer.
content-prompt-drawbridge-1 = Un treuil tire quand le bateau arrive, et le nœud en losange s’ouvre. Reliez chaque tour à son tablier.
content-prompt-ram-lift-1 = Un vérin s’allonge de moitié. Placez-en un sous le tablier, près de sa charnière.
content-prompt-own-two-wheels-1 = Ici, c’est vous qui roulez. Pendant le test, pédalez pour avancer et freinez à temps.
content-prompt-flat-out-1 = Tracez une poutre d’une rive à l’autre. Ses tronçons se soudent en une seule.
content-prompt-frost-heave-1 = L’outil articulation libère un nœud de poutres, ou le ressoude.
content-prompt-wet-feet-1 = Choisissez le pieu, et cliquez au-dessus du lit pour en foncer un.
content-prompt-soft-landing-1 = Sélectionnez un ressort pour régler sa précharge et son amortisseur.
content-prompt-catch-1 = Faites un berceau de route sous le rocher.
content-prompt-catch-2 = Choisissez le ressort, qui s’allonge beaucoup avant de casser.
content-prompt-catch-3 = Pendez un bout à la paroi.
content-prompt-catch-4 = Puis l’autre.
content-prompt-where-it-parts-1 = L’outil séparation fait s’ouvrir un nœud dès que les machines bougent.
content-prompt-mind-the-balloon-1 = Sélectionnez un treuil ou un vérin pour régler sa course.
content-prompt-take-turns-1 = Sélectionnez un treuil, et désactivez les mouvements qu’il doit sauter.
content-hint-short-span = Un zigzag entre la route et les nœuds du haut, aux sommets reliés, forme un treillis Warren.
content-hint-wide-gorge = Le haut est poussé et la route tirée : elle peut donc être en câble. Les diagonales du milieu subissent les deux tour à tour.
content-hint-the-pier = La pile en fait deux ponts courts. Mettez du câble là où ça ne fait que tirer.
content-hint-flat-out = Une poutre est une route qui se porte toute seule.
content-hint-two-arms = Ces ancrages encastrent une poutre. Avancez depuis chaque rive, et posez la route entre les bouts.
content-hint-frost-heave = Une poutre soudée lutte contre la pile, et perd. Une articulation sur la pile la laisse céder.
content-hint-wet-feet = Un pieu se paie à la profondeur. Cherchez le haut-fond sous l’eau.
content-hint-knock-knees = Penchez une poutre depuis chaque corniche. Soudée au tablier, elle forme un portique sans triangle.
content-hint-goods-train = Une longue poutre sur deux pieux plie moins que trois courtes. Foncez-les sur les hauts-fonds.
content-hint-eggs = C’est le changement de pente qui secoue. Partez et arrivez à plat, par un S fait de deux arcs. Puis triangulez-le.
content-hint-soft-landing = Articulez un treillis sur l’autre rive, et posez son bout sur un ressort. La précharge le tient à niveau, l’amortisseur ôte le rebond.
content-hint-catch = Ce qui ne cède pas casse. Suspendez un berceau de route à des ressorts.
content-hint-diving-board = Bâtissez la volée levée, sur un ressort qui pousse. Le poids du camion l’abaissera. Faites-la assez longue pour se poser.
content-hint-sorter = Une volée pendue à un ressort pèse ce qu’elle porte. Préchargez-le pour que seule la camionnette l’abaisse.
content-hint-where-it-parts = Seul le chenal doit s’ouvrir. Séparez la route juste après, et étayez le reste depuis la corniche.
content-hint-mind-the-balloon = Sélectionnez le treuil, et réduisez sa course. Glissez sur la frise pour voir où sera la volée.
content-hint-going-up = Pendez une plate-forme rigide à deux treuils. Pour monter de 4 m, un treuil de 10 m rentre de 40 %.
content-hint-two-floors = Bâtissez la volée vers la route du bas, et réglez un vérin pour la lever juste à celle du haut.
content-hint-take-turns = Chaque treuil doit sauter les deux mouvements où la camionnette est sur sa volée.
content-hint-transporter = Faites voyager la route. Pendez chaque bout d’une nacelle à deux treuils : l’un file quand l’autre tire.
content-hint-high-road = La camionnette doit passer par son étape. Bombez la route jusqu’à elle, et triangulez comme toujours.
content-hint-double-deck = Chaque route peut servir de membrure à l’autre. Un seul zigzag entre elles fait tout le treillis.
content-hint-two-into-one = Deux routes qui se rejoignent coinceraient celle du bas. Arrêtez celle du haut au ras de son toit, et laissez sauter l’autre.
content-hint-dead-end = Il n’y a pas d’autre rive. Dressez un mât, haubanez-le en arrière, et pendez-y une jetée rigide.
content-hint-switchback = Tirez une rampe de la route basse à l’autre rive. Un court éperon y dépose la voiture, qui rentre par-dessous en reculant. Inclinez l’éperon vers le bas.
content-hint-scissors = Deux routes fixes se barreraient le passage. Posez-en une en équilibre sur la pile, et basculez-la d’un vérin.
content-hint-gently-down = Articulez sur l’autre rive une volée à ressort. Bien amortie, elle tarde à descendre à l’aller, et se trouve en bas au retour.
content-hint-pont-du-gard = Empilez les arches. Bâtissez-en une avec ses poteaux, et collez-la trois fois.
content-hint-iron-bridge = La fonte est une sorte de pierre. Formez-en un arc, et triangulez les tympans.
content-hint-forth-bridge = Soyez le plus haut sur les piles. Avancez des deux côtés de chacune, et pendez une courte travée entre les bras. Contreventez les jambes.
content-hint-tower-bridge = Deux volées, séparées au milieu, chacune sur un vérin. La passerelle est assez légère pour des cordes.
content-hint-salginatobel = Faites deux moitiés rigides unies par un seul nœud. À trois articulations, un arc peut s’écarter sans en souffrir.
content-hint-millennium-bridge = Un ressort seul ne fait que changer le rythme. Tendez-en un d’une pile au tablier, et montez son amortisseur.
content-hint-matchsticks = De petits triangles restent des triangles. Posez la route par travées de 1,5 m, et gardez le zigzag bas.
content-hint-tank-trap = Pour une fois, trop solide est une faute. Que le bus le charge bien au-delà de la moitié.
content-hint-getaway = Un treuil sait filer autant que tirer. Versez-les d’une volée, et refermez-la pour la police.
content-hint-leapfrog = Il faut un treillis au bus, et une simple rampe à la voiture. Posez l’une sur l’autre.
content-hint-ice-cream = Un arrêt peut être à 0,75 m de la route. Aplanissez les bosses autant que cela le permet.
content-hint-piano = Une plate-forme sur deux jambes égales et parallèles reste à niveau en pivotant. Laissez-la filer au treuil. Fixez-le au coin opposé.
content-hint-moon-hop = Ici, un saut porte six fois plus loin. Une courte rampe de chaque côté suffit.
content-hint-perfect-balance = Les jumeaux pèsent autant et vont du même pas. Faites les deux moitiés pareilles, et rien ne penchera.
content-hint-heavy-world = Le pont est désormais une charge en soi. Faites-le haut, et oubliez le bois. Le câble d’acier fait une membrure basse bon marché.
content-hint-paternoster = Un seul ascenseur fait les deux. Sa course doit être exacte, car on y monte aussi en haut.
content-hint-meteor-shower = Seule la route arrête un météore. Faites-en un toit en haut du treillis, en pente pour qu’ils roulent.
content-hint-grand-central = Triangulez chaque route à part, et hissez celle du bas sous celle du haut.
content-hint-hill-ride = Forcez avant une montée, et avant la brèche.
content-material-beam = Poutre
content-material-cable = Câble
content-level-sandbox = Bac à sable
content-level-flat-out = À plat
content-level-two-arms = Deux bras
content-level-frost-heave = Oh hisse
content-level-wet-feet = Les pieds dans l’eau
content-level-knock-knees = Genoux cagneux
content-level-goods-train = Le train de marchandises
content-level-eggs = Douze douzaines d’œufs
content-level-soft-landing = Atterrissage en douceur
content-level-catch = Attrape !
content-level-diving-board = Le plongeoir
content-level-sorter = Le trieur
content-level-where-it-parts = Là où ça s’ouvre
content-level-mind-the-balloon = Gare au ballon
content-level-going-up = On monte
content-level-two-floors = Deux étages
content-level-take-turns = Chacun son tour
content-level-transporter = Le transbordeur
content-level-high-road = Par le haut
content-level-double-deck = Double tablier
content-level-two-into-one = Deux en une
content-level-dead-end = Cul-de-sac
content-level-switchback = Le lacet
content-level-scissors = Les ciseaux
content-level-gently-down = Tout doux
content-level-pont-du-gard = Le pont du Gard
content-level-iron-bridge = L’Iron Bridge
content-level-forth-bridge = Le pont du Forth
content-level-tower-bridge = Tower Bridge
content-level-salginatobel = Salginatobel
content-level-millennium-bridge = Le pont du Millénaire
content-level-matchsticks = Les allumettes
content-level-tank-trap = Piège à char
content-level-getaway = La cavale
content-level-leapfrog = Saute-mouton
content-level-ice-cream = La tournée du glacier
content-level-piano = Gare au piano
content-level-moon-hop = Saut de lune
content-level-perfect-balance = Équilibre parfait
content-level-heavy-world = Monde lourd
content-level-paternoster = Aller et retour
content-level-meteor-shower = Pluie de météores
content-level-grand-central = Grande correspondance
content-level-hill-ride = Balade en crête
content-goal-sandbox = Tous les matériaux, sans budget
content-goal-flat-out = Traversez sans rien au-dessus de la route, ni au-dessous
content-goal-two-arms = Franchissez la brèche avec trop peu de poutre
content-goal-frost-heave = Restez entier quand la pile se soulève
content-goal-wet-feet = Foncez votre propre pile
content-goal-knock-knees = Portez le char par-dessus le remorqueur
content-goal-goods-train = Faites passer le train au-dessus du chenal
content-goal-eggs = Descendez les œufs sans les casser
content-goal-soft-landing = Recevez la camionnette sans casser sa verrerie
content-goal-catch = Arrêtez le rocher avant qu’il n’atteigne l’arche
content-goal-diving-board = Ouvrez pour deux remorqueurs, sans machine
content-goal-sorter = Envoyez la lourde camionnette en bas, et la voiture légère en haut
content-goal-where-it-parts = Choisissez où le pont s’ouvre
content-goal-mind-the-balloon = Ouvrez pour le ketch, mais pas trop
content-goal-going-up = Hissez la camionnette en haut de la falaise
content-goal-two-floors = Desservez les deux routes d’une seule volée
content-goal-take-turns = Ouvrez chaque chenal pendant que la camionnette attend sur l’autre
content-goal-transporter = Traversez avec cinq mètres de route seulement
content-goal-high-road = Ramassez le courrier en chemin
content-goal-double-deck = Portez deux routes pour à peine plus qu’une
content-goal-two-into-one = Amenez les deux voitures sur la même rive
content-goal-dead-end = Allez voir la vue, et revenez
content-goal-switchback = Partez par la route du haut, rentrez par celle du bas
content-goal-scissors = Croisez deux trajets qui ne peuvent coexister
content-goal-gently-down = Allez chercher le vase, et reculez jusqu’à la cave
content-goal-pont-du-gard = Gardez le canal du haut à niveau, loin au-dessus de la route
content-goal-iron-bridge = Franchissez le fleuve d’une seule travée, avec une fonte qui craint la traction
content-goal-forth-bridge = Faites passer le train sur l’estuaire en plein vent
content-goal-tower-bridge = Laissez passer le navire, sans fermer la passerelle
content-goal-salginatobel = Voûtez le ravin sur un appui qui glisse
content-goal-millennium-bridge = Le pont est bâti. Empêchez-le d’osciller
content-goal-matchsticks = Quelqu’un a scié tout le bois
content-goal-tank-trap = Portez le bus, et rien de plus lourd
content-goal-getaway = Les voleurs se sont arrêtés pour compter le butin
content-goal-leapfrog = La voiture est en retard, et n’attendra pas le bus
content-goal-ice-cream = Passez aux trois arrêts sans perdre une boule
content-goal-piano = Déposez la camionnette sur l’autre rive, en douceur
content-goal-moon-hop = Échangez les rives, sans aucun pont
content-goal-perfect-balance = Pendez tout le pont à un seul crochet
content-goal-heavy-world = Traversez là où tout pèse près de trois fois plus
content-goal-paternoster = Montez la camionnette, et descendez le camion
content-goal-meteor-shower = Traversez pendant que le ciel tombe
content-goal-grand-central = Un camion, un ketch et un train, et un seul passage pour tous
content-goal-hill-ride = Suivez la crête jusqu’au drapeau
content-material-road = Route
content-material-hoist = Palan
content-material-heavy-road = Route lourde
content-material-wood = Bois
content-material-steel = Acier
content-material-rope = Corde
content-material-steel-cable = Câble d’acier
content-material-ram = Vérin
content-material-pile = Pieu
content-material-girder = Longeron
content-material-spring = Ressort
content-material-winch = Treuil
content-material-stone = Pierre
content-material-cast-iron = Fonte
content-material-concrete = Béton
content-material-bedrock = Culée
content-about-beam = Tire et pousse.
content-about-cable = Tire, mais se détend quand on le pousse.
content-about-road = Les véhicules y roulent. Lourde, et faible à elle seule.
content-about-heavy-road = Route armée : trois fois plus solide, et plus longue.
content-about-wood = Léger et bon marché. Une longue pièce flambe en compression.
content-about-steel = Solide dans les deux sens, et flambe moins vite.
content-about-rope = La moins chère, mais elle ne fait que tirer, et s’étire.
content-about-steel-cable = Très solide et long, mais il ne fait que tirer.
content-about-ram = S’allonge de moitié quand le pont doit s’ouvrir.
content-about-pile = Une fondation. Cliquez pour en foncer un : plus le sol est profond, plus il coûte.
content-about-girder = Cher et lourd, mais c’est une route qui porte seule. Les longerons se soudent entre eux.
content-about-spring = Souple, avec un amortisseur. Sélectionnez-en un pour régler sa précharge et son amortissement.
content-about-winch = Un câble qui raccourcit de moitié quand le pont doit s’ouvrir.
content-about-stone = Supporte toute poussée et presque aucune traction : posez-la en arc.
content-about-cast-iron = Supporte une forte poussée, mais se fend en traction
content-about-concrete = Rigide et bon marché, avec un peu d’acier pour la traction
content-theme-default = Par défaut
content-theme-high-contrast = Contraste élevé
content-theme-light = Clair

## Construction

cost = Coût
cost-of-budget = { $sandbox ->
    [true] { $cost }
   *[false] { $cost } / { $budget }
}
par = Construisez pour { $par } au plus et gagnez la deuxième étoile
par-figure = Objectif { $par }
over-budget = { $excess } de trop : pas d’étoile
goal-tick = { $met ->
    [true] Respecté
   *[false] { $missed ->
        [true] Non respecté
       *[false] Un essai le dira
    }
}
goal-medal = { $earned ->
    [true] Un défi que vous avez relevé
   *[false] Un défi : on peut gagner sans le relever
}
best-result = Record : { $cost }, flèche de { NUMBER($sag, minimumFractionDigits: 2, maximumFractionDigits: 3) } m
price = { $price } / m
metres-left = { price } · reste { NUMBER($left, maximumFractionDigits: 0) } m
material-tip = { $about } { price }, et jusqu’à { $longest } m de long.{ $number ->
    [0] {""}
   *[other] {"  "}[{ $number }]
}
hint-first-member = { $free ->
    [true] Glissez depuis un ancrage rouge. Posez la route, puis renforcez-la de triangles.
   *[false] Glissez d’un nœud à l’autre. Posez la route sur les pointillés, puis renforcez-la de triangles.
}
ghost-cost = { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1) } m   { $angle }°   { $saves ->
    [true] −{ $saving }
   *[false] +{ $cost }
}
hint-keyboard = Les flèches déplacent le curseur. { KEY("pick") } commence une barre, et la termine.
nothing-selected = Rien ne tient en entier dans ce cadre.
level-hint = Indice
prompt-dismiss = Plus de conseils pour ce niveau
tool-draw = Tracer. { KEY("free-hand") } désactive l’aimantation
tool-arc = Arc : ses deux bouts, puis sa hauteur
tool-move = Déplacer un nœud
tool-erase = Effacer
tool-change = Passer des barres au matériau choisi
tool-hinge = Articulation : cliquez un nœud de longerons pour le libérer, et encore pour le souder
ghost-hinge = { $hinged ->
    [true] Le souder
   *[false] L’articuler
}
spring-preload = { $force ->
    [0] Sans précharge
   *[other] { $pulls ->
        [true] Tire
       *[false] Pousse
    } à { NUMBER($size, maximumFractionDigits: 1) } kN
}
spring-preload-tip = La force avec laquelle le ressort pousse ou tire, tel qu’il est posé
spring-damper = Amortisseur { NUMBER($share, style: "percent") } %
spring-damper-tip = La vitesse à laquelle il cesse de rebondir
tool-split = Séparer : cliquez un nœud pour qu’il s’ouvre quand les machines bougent
ghost-split = Rendre ce nœud séparable
ghost-join = Le réunir
ghost-swap = Le mettre avec l’autre moitié
split-member = { $arrow } { $half ->
    [left] ● Gauche
    [right] □ Droite
    [free] ● Libre
   *[ground] □ Sol
}
split-phases = S’ouvre en
split-phase-tip = S’il s’ouvre pendant la manœuvre { $number }
machine-stroke = { $stroke ->
    [0] Reste tel quel
   *[other] { $out ->
        [true] Sort
       *[false] Rentre
    } de { NUMBER($share, style: "percent") } %, { NUMBER($metres, maximumFractionDigits: 2) } m
}
machine-stroke-tip = Sa course, en sortie ou en rentrée
machine-phases = Bouge en
machine-phase-tip = S’il bouge pendant la manœuvre { $number }. Éteint, il garde sa longueur.
strip-phase = Manœuvre { $value }
strip-boat = Bateau
strip-aircraft = Air
preview-tip = Faites glisser pour voir où sera le pont. Sélectionnez un vérin ou un treuil pour le régler.
preview-close = Masquer l’aperçu
preview-phase = { seconds } : manœuvre { $name }
preview-departure = { seconds } : le véhicule { $name } démarre
preview-boat = { seconds } : le bateau { $struck ->
    [true] heurterait le pont
   *[false] passe
}
preview-aircraft = { seconds } : l’aéronef { $struck ->
    [true] heurterait le pont
   *[false] passe
}
tool-select = Sélectionner d’un cadre
mirror = Symétrie
copy = Copier
paste = Coller
flip = Retourner
flip-over = Renverser
turn-left = Tourner de 15° à gauche
turn-right = Tourner de 15° à droite
ghost-typing = { KEY("typed-stroke") } pour saisir une longueur ou un angle
typed-stroke = Longueur et angle
typed-length = Longueur : { NUMBER($length, maximumFractionDigits: 2) } m
typed-slope = Angle : { $angle }°
typed-stroke-note = 0° va à droite, 90° en haut et 180° à gauche. Un champ vide reste comme vous visiez.
typed-place = Le poser
typed-move = Tourner et déplacer précisément
typed-turn = Degrés à gauche
typed-x = Mètres à droite
typed-y = Mètres en haut
typed-move-note = Un moins inverse le sens. Vous pouvez aussi faire glisser la sélection.
typed-unreadable = Ce nombre est inutilisable. Écrivez-le comme 2,5.
forecast-tip = Prévision : voyez la pire charge de chaque barre en construisant
forecast-offer = Essayer la prévision
forecast-line = { $ridden ->
    [true] Prévision, en pédalant sans arrêt : { $line }
   *[false] Prévision : { $line }
}
forecast-over-budget = Il tiendra, mais il dépasse le budget
forecast-holds = Il tiendra
forecast-bends = Il tiendra, mais un longeron pliera pour de bon
ghost-loose = Terminez sur un nœud
forecast-waiting = Prévision…
undo = Annuler
redo = Rétablir
clear = Effacer le pont
test = Tester
test-tip = Faire passer les véhicules
test-starting = L’essai se prépare…
replay = Revoir
replay-tip = Reconstruire et tester à nouveau d’après l’enregistrement
set-aside = { $count ->
        [one] Une barre ne convient plus à ce niveau : elle est mise de côté.
       *[other] { $count } barres ne conviennent plus à ce niveau : elles sont mises de côté.
    } { $reason }
scene-span = { $value } m
scene-loose = Libre
scene-mass = { $value } t
scene-small-mass = { NUMBER($value, maximumFractionDigits: 0) } kg
scene-force = { $value } kN
scene-moment = { $value } kN·m
scene-thrust-limit = Jusqu’à { $value } kN de côté
scene-boat = Bateau à { $value } s
scene-aircraft = Passe à { $value } s
scene-wait = Attend { $value } s
scene-wait-phase = Attend la manœuvre { $value }
scene-fragile = Fragile : { $value } g
scene-zone = Zone interdite
scene-flood = Crue, { $value } m/s
scene-wind = Vent { $value } m/s
scene-quake = Séisme { NUMBER($value, maximumFractionDigits: 1) } g
scene-sag-limit = Flèche maximale { $value } m

refused = Ce n’est pas permis ici.
refused-same-joint = Une barre relie deux nœuds différents.
refused-no-joint = Ce niveau n’a pas de nœud { $joint }.
refused-free-joint = Ce niveau n’admet que ses propres nœuds.
refused-material = Ce niveau ne propose pas { $material }.
refused-already-there = Il y a déjà une barre ici.
refused-too-long = Trop long : { $length } m, pour { $longest } m au plus.
refused-over-budget = Hors budget : elle coûte { $cost }, et il reste { $left }.
refused-overspending = Ce niveau interdit de dépasser son budget.
refused-stock = Il n’y a que { $stock } m de ce matériau.
refused-given-joint = Les nœuds du niveau ne se déplacent pas.
refused-underground = C’est dans le sol.
refused-zone = Cet espace doit rester libre.
refused-inside-stone = Une pierre se trouverait dans une autre.
refused-too-much-work = Cela fait trop de construction à calculer d’un coup.
refused-too-many-tests = Les essais précédents ont pris tout le temps permis à un fichier.
refused-too-many = Cela ferait plus de { $most } barres.
refused-no-member = Il n’y a pas de barre ici.
refused-no-girder = Seul un nœud de longerons peut être articulé ou soudé.
refused-no-spring = Seul un ressort a ce réglage.
refused-no-machine = Seul un vérin ou un treuil a ce réglage.
refused-stroke = Sa course est d’au plus { NUMBER($most, style: "percent") } % de sa longueur.
refused-no-phase = Ce niveau n’a pas de manœuvre { $number }.
refused-not-split = Ce nœud n’est pas séparable.
refused-cannot-split = Un nœud qui porte une charge ou fonde un pieu ne peut pas se séparer.
refused-no-footing = Un pieu reste où il est foncé, et il lui faut un mètre de profondeur.
refused-undo = Il n’y a rien à annuler.
refused-redo = Il n’y a rien à rétablir.
refused-ride = Il n’y a rien à conduire dans ce niveau.
refused-running = Un test est en cours.
refused-too-dense = Ce pont est trop densément contreventé pour être simulé.
refused-too-crowded = Trop de pièces se chevauchent ou se côtoient pour être simulées.
refused-too-busy = Ce pont est trop grand pour être simulé.
refused-too-slow = Ce pont est trop grand pour être simulé pendant toute la durée du niveau.
refused-physics = Ce pont ne peut pas être simulé : { $reason }.

## Test

load-now = Charge
peak-load = Charge max.
load-tip = La charge de la barre la plus sollicitée, qui casse à la ligne pointillée. Glissez pour remonter le temps.
pause = Pause ou lecture
step-on = Un pas en avant
step-back = Un pas en arrière
slower = Plus lent
faster = Plus rapide
speed = { $slowing ->
    [8] ⅛
    [4] ¼
    [2] ½
   *[other] { $speed }
}×
review = Revenir en arrière
gauge-tip = Colorer les barres selon leur charge
keys-gauge = { gauge-tip }
tension-tip = Montrer traction et compression
tension-key = Bleu uni : traction. Orange rayé : compression
thrust-tip = Montrer la ligne de poussée. Un arc tient tant qu’elle reste dans la pierre.
moments-tip = Montrer la flexion de chaque pièce
moments-key = Plus la ligne s’écarte, plus cet endroit est fléchi
magnify-tip = Amplifier les déformations, à l’image seulement
magnified = Déformations amplifiées jusqu’à { $factor } fois
pedal = Pédaler
brake = Freiner
boost = Sprinter
vehicle-speed = { NUMBER($speed, minimumFractionDigits: 1, maximumFractionDigits: 1) } m/s
probe-name = { $material }, { NUMBER($length, maximumFractionDigits: 1) } m
probe-force = { $pulled ->
    [true] Traction
   *[false] Compression
} de { NUMBER($force, maximumFractionDigits: 1) } kN : { NUMBER($load, style: "percent") } % de sa limite
probe-worst = { $pulled ->
    [true] Traction
   *[false] Compression
} à { NUMBER($load, style: "percent") } % de sa limite au pire
probe-moment = Flexion de { NUMBER($moment, maximumFractionDigits: 1) } kN·m et { $pulled ->
    [true] traction
   *[false] compression
} de { NUMBER($force, maximumFractionDigits: 0) } kN : { NUMBER($load, style: "percent") } % de sa limite
probe-yielded = Elle a plié pour de bon
probe-worst-bent = En flexion, { NUMBER($load, style: "percent") } % de sa limite au pire
back-to-build = Construire
replaying = Reprise
result-won = Traversée réussie !
result-dear = Traversé, mais trop cher
result-lost = Pas cette fois
new-best = Nouveau record
sag = Flèche
broken = Ruptures
chapter-done = Fin de « { $chapter } », avec { $stars } étoiles sur { $most }.
next-level = Niveau suivant
retry = Réessayer
next-star = { $stars ->
    [1] Construisez-le pour { $par } au plus, et gagnez la deuxième étoile.
   *[other] Gardez la charge sous { NUMBER($load, style: "percent") } %, sans rien casser, et gagnez la troisième étoile.
}
stars-tip = Une étoile pour traverser, deux pour un coût de { $par } au plus, trois si la charge reste aussi sous { NUMBER($load, style: "percent") } %.
vehicle-name = { $letter ->
    [none] Le véhicule
   *[other] Le véhicule { $letter }
}
verdict-checkpoint = { $vehicle } a manqué son étape { $value }.
verdict-jolted = { $vehicle } a subi un choc de plus de { $value } g, et son chargement s’est brisé.
verdict-clipped = L’aéronef a heurté le pont.
verdict-unmet = L’essai est allé à son terme, mais le niveau demande davantage.
verdict-requirement = Non respecté : { $goal }.
verdict-fell = { $vehicle } est tombé.
verdict-stuck = { $vehicle } est resté coincé.
verdict-crossed = Le pont a tenu.
verdict-over-budget = Le pont a tenu, mais il dépasse le budget et ne rapporte aucune étoile.
verdict-broke-afterwards = Le pont a porté tous ceux qui devaient passer, puis il a cédé.
verdict-bent = Le pont a tenu, mais un longeron a plié pour de bon.
verdict-rammed = Le bateau a heurté le pont.
verdict-collapsed = L’arche s’est effondrée.
verdict-anchor-lost = Un ancrage a cédé.
verdict-missed = { $vehicle } n’a pas atteint son drapeau sur ses roues.
verdict-came-down = À la fin, le pont s’effondrait.
verdict-sagged = La route a fléchi au-delà de sa limite de { $limit } m.
verdict-out-of-time = Le délai de { $limit } s est écoulé.
verdict-too-busy = Le test a été arrêté : trop de pièces bougeaient ou se touchaient à la fois.
verdict-too-slow = Le test a été arrêté : il durait trop pour un pont de cette taille.
verdict-failed = La traversée a échoué.
verdict-unfinished = Le test a été arrêté avant la fin.
break-tension = Une barre cède en traction à { $seconds } s
break-tension-facts = { $material }, { $length } m : { $force } kN de traction pour une limite de { $limit } kN.
break-tension-advice = Prenez plus solide, partagez l’effort ou donnez plus de hauteur au pont.
break-compression = Une barre est écrasée à { $seconds } s
break-compression-facts = { $material }, { $length } m : { $force } kN de compression pour une limite de { $limit } kN.
break-compression-advice = Prenez plus solide ou donnez plus de hauteur au pont.
break-buckling = Une barre flambe à { $seconds } s
break-buckling-facts = { break-compression-facts }
break-buckling-advice = Raccourcissez-la ou étayez son milieu : deux fois plus courte, elle porte quatre fois plus.
break-mortar-pull = Le mortier se fissure à { $seconds } s
break-mortar-pull-facts = { $force } kN de traction pour une limite de { $limit } kN.
break-mortar-pull-advice = La pierre veut être comprimée. Suivez la ligne de poussée, ou répartissez la charge.
break-mortar-shear = Le mortier se cisaille à { $seconds } s
break-mortar-shear-facts = { $force } kN de cisaillement pour une limite de { $limit } kN.
break-mortar-shear-advice = Orientez les pierres pour que la poussée soit d’équerre avec leurs joints.
break-boat = Le bateau frappe à { $seconds } s
break-boat-facts = { $material }, { $length } m, était sur son passage.
break-boat-advice = Dégagez le gabarit du bateau, ou levez davantage le pont.
break-blocked = Un treuil bloqué casse à { $seconds } s
break-blocked-facts = Sa charge a buté sur un obstacle, et il a cédé à { $limit } kN.
break-blocked-advice = Laissez le champ libre à ce qu’il déplace.
break-bending = Une pièce casse sous sa charge à { $seconds } s
break-bending-facts = { $material }, { $length } m : fléchie par { $force } kN·m pour { $limit } kN·m de résistance.
break-bending-advice = Soutenez-la au milieu, ou prenez plus solide : une portée moitié moindre fléchit moitié moins.
break-tearing = Un longeron plie et se déchire à { $seconds } s
break-tearing-facts = { $material }, { $length } m : fléchie par { $force } kN·m quand il lui restait { $limit } kN·m.
break-tearing-advice = Étayez-la ou suspendez-la près d’ici, pour réduire sa portée.
break-crushing = Une pierre s’écrase à { $seconds } s
break-crushing-facts = Une de ses arêtes portait { $force } kN pour { $limit } kN de résistance.
break-crushing-advice = Plus une arche est plate, plus elle est comprimée. Relevez-la, ou raccourcissez-la.
break-support = Un ancrage cède à { $seconds } s
break-support-facts = Il était forcé de côté par { $force } kN pour { $limit } kN de résistance.
break-support-advice = Partez d’un ancrage plus solide, courbez davantage la travée, ou liez ses deux bouts.
flaw-bent = Un longeron plie pour de bon
flaw-bent-facts = Fléchie au-delà de sa résistance, elle a cédé ici comme une charnière dure.
flaw-bent-advice = { break-tearing-advice }
break-aircraft = L’aéronef heurte le pont à { $seconds } s
break-aircraft-facts = { break-boat-facts }
break-aircraft-advice = Laissez son contour libre : construisez plus bas, ou sous la route.
flaw-bump = Le trajet secoue trop
flaw-bump-facts = Le chargement a été malmené ici.
flaw-bump-advice = Adoucissez le changement de pente, et raidissez la route pour qu’elle ne plonge ni ne rebondisse.
flaw-gap = La route est interrompue
flaw-gap-facts = Au-delà de ce point, rien ne porte les roues.
flaw-gap-advice = Posez la route d’une rive à l’autre.
flaw-jump = Le saut est trop court
flaw-jump-facts = Le véhicule a quitté la route ici sans atteindre l’autre rive.
flaw-jump-advice = Relevez davantage le bout de la route, et tenez-le fermement.
flaw-steep = La pente est trop raide
flaw-steep-facts = Les roues ne peuvent pas hisser le véhicule ici.
flaw-steep-advice = Étalez la montée sur plus de route.
flaw-slack = Un câble se détend
flaw-slack-facts = Il est poussé, or un câble ne sait que tirer.
flaw-slack-advice = Remplacez-le par une barre rigide.
flaw-folded = Le pont se plie
flaw-folded-facts = Avant toute rupture, ce nœud a tourné comme une charnière : aucun triangle ne le tient.
flaw-folded-advice = Ajoutez une barre qui ferme un triangle ici.
flaw-hinged = Les pierres s’ouvrent
flaw-hinged-facts = La ligne de poussée est sortie de la pierre à ce joint.
flaw-hinged-advice = Répartissez la charge, ou retenez l’arc là où il se bombe.
flaw-soft = Le pont se déforme trop
flaw-soft-facts = Il garde sa forme, mais manque de raideur.
flaw-soft-advice = Donnez-lui de la hauteur, ou prenez un matériau plus raide.
result-figures = Coût { $cost }, flèche maximale { NUMBER($sag, minimumFractionDigits: 2) } m, charge maximale { NUMBER($load, style: "percent") } %, { $broken ->
        [0] aucune rupture.
        [one] une barre rompue.
       *[other] { $broken } barres rompues.
    }
replay-same = La reprise a donné exactement le même résultat.
replay-differs = La reprise diffère de l’enregistrement.

## Fenêtres

levels-title = Choisissez un site
level-search = Rechercher
level-budget = Budget { $budget }
level-best = Record { $best }
game-name = Skewback
game-motto = Dessinez un pont. Voyez s’il tient.
title-play = { $stars ->
    [0] Jouer
   *[other] Continuer : { $level }
}
pause-title = Pause
skip-level = Passer ce niveau
to-title = Retour à l’accueil
chapter = Chapitre { $number }
content-chapter-1 = Triangles
content-chapter-2 = Bois et acier
content-chapter-3 = Cordes et câbles
content-chapter-4 = Pierre
content-chapter-5 = Pièces mobiles
content-chapter-6 = Intempéries
content-chapter-7 = Terrains de jeu
content-chapter-99 = Vos niveaux
content-chapter-8 = Poutres et pieux
content-chapter-9 = Fragile
content-chapter-10 = L’atelier des machines
content-chapter-11 = Échangeurs
content-chapter-12 = Ponts célèbres
content-chapter-13 = Histoires à dormir debout
content-chapter-14 = Hors de la carte
settings-title = Réglages
theme = Thème
language = Langue
ui-scale = Taille de l’interface : { NUMBER($scale, style: "percent") } %
high-contrast = Contraste élevé
reduced-motion = Animations réduites
safe-gauge = Couleurs adaptées au daltonisme
fullscreen = Plein écran
scenery = Décor
scenery-auto = Automatique
scenery-full = Complet
scenery-plain = Sobre
prompts = Conseils d’apprentissage
volume = Son
volume-all = Volume
volume-effects = Effets
volume-music = Musique
volume-ambience = Ambiance
content-folder = Vos modifications vont dans ce dossier et s’affichent dès l’enregistrement
done = Terminé
show-folder = Ouvrir le dossier
folder-failed = { $folder } n’a pas pu être ouvert : { $cause }
no-name = Sans nom
quit = Quitter
quit-question = { $saved ->
    [false] Une partie de votre travail n’a pas pu être enregistrée, et serait perdue.
   *[true] Vos résultats et vos ponts sont enregistrés.
}
keep-playing = Continuer
help-title = Comment jouer
help-build = Construire
help-build-text = Glissez d’un nœud à un autre, ou cliquez sur l’un puis l’autre. En construction libre, un long trait devient plusieurs barres. Un clic droit en efface une.
help-edit = Retoucher
help-edit-text = Les outils tracent des arcs, déplacent des nœuds, changent de matériau et sélectionnent pour copier ou retourner. { KEY("mirror") } active la symétrie, { KEY("forecast") } la prévision.
help-ride = Conduire
help-ride-text = À vélo, { KEY("pedal") } pédale, { KEY("brake") } freine, et { KEY("boost") } double l’effort.
help-ride-keys = { KEY("pedal") } pédale, { KEY("brake") } freine, { KEY("boost") } force
help-test = Tester
help-test-text = Appuyez sur Tester ou { KEY("test") }. Les barres changent de couleur avec leur charge et cassent au-delà de leur limite. Pointez-en une pour voir son effort. { KEY("pause") } met en pause, le graphe remonte le temps.
help-view = Se déplacer
help-view-text = Glissez le sol, ou glissez avec le bouton droit ou deux doigts, pour vous déplacer. Défilez ou pincez pour zoomer. { KEY("zoom-fit") } recadre le niveau.
help-keys = Au clavier
help-keys-text = Les flèches déplacent le curseur, et avec Ctrl vont de nœud en nœud. { KEY("pick") } commence ou termine une barre, { KEY("menu") } la lâche et { KEY("erase") } l’efface. Tab mène aux boutons, Échap en revient.
controls-title = Touches et boutons
keys-test = Tester, et revenir au plan
keys-menu = Menu pause, ou lâcher
keys-replay = Revoir
keys-undo = Annuler, rétablir
keys-clear = Vider le pont
keys-erase = Effacer ce qui est visé
keys-material = Choisir un matériau
keys-cursor = Déplacer le curseur
keys-jump = Aller au nœud suivant
keys-pick = Commencer ou finir une barre
keys-tools = Tracer, arc, déplacer un nœud
keys-rework = Changer de matériau, sélectionner, gommer
keys-hinge = Articuler ou souder un nœud de longerons
keys-split = Rendre un nœud séparable
keys-preview = En construisant, prévoir les manœuvres
keys-turn = Tourner la sélection à gauche, à droite
keys-nudge = Déplacer la sélection
keys-typed = Saisir une longueur ou un angle
keys-copy = Coller, tout choisir, copier, couper
keys-flip = Retourner, renverser
keys-mirror = Symétrie
keys-snap = Maintenir pour ne plus aimanter
keys-forecast = Prévision
keys-hint = Indice
keys-pause = Pause, un pas en avant, en arrière
keys-probe = En essai, parcourir les barres
keys-buttons = Aller aux boutons
keys-speed = Ralentir, accélérer
keys-views = Traction, poussée, loupe
keys-moments = Diagramme des moments
keys-ride = Pédaler, freiner, forcer
keys-site-panel = Dans l’éditeur, toutes les propriétés
keys-designs = Vos ponts
keys-board = Classement
keys-screenshot = Capture d’écran
keys-pan = Déplacer la vue
keys-zoom = Zoomer, dézoomer, cadrer
keys-windows = Niveaux, réglages, aide
keys-access = Contraste élevé, animations réduites
keys-fullscreen = Plein écran
keys-inspector = Inspecteur, pour les mods
keys-frames = Durée des images
keys-quit = Quitter
keys-rescue = Écarter l’interface des mods
unsaved-title = Une partie de votre travail n’est pas encore enregistrée. Skewback réessaie.
unsaved-quit = Quittez de nouveau pour partir sans l’enregistrer.
save-failed = Impossible d’enregistrer { $file } : { $cause }
save-damaged = Une sauvegarde était endommagée : elle est mise de côté sous { $file }.
save-newer = { $file } vient d’un Skewback plus récent : il reste tel quel et rien n’y est enregistré.
save-restored = Une sauvegarde était endommagée : la dernière bonne copie la remplace. L’originale est gardée sous { $file }.
file-replaced = Enregistré. L’ancien fichier est gardé sous { $file }.
slot-other-window = autre fenêtre
file-saved = Enregistré sous { $file }
picture-failed = Impossible de créer l’image : { $cause }
crashed = Skewback a planté la dernière fois. Votre pont est sauvé, et un rapport pour nous se trouve dans { $folder }.
mod-left-out = Le mod de { $folder } est écarté : son shader a fait échouer un démarrage. Pour le réessayer, modifiez le shader ou supprimez { $file }, puis relancez le jeu.
designs-title = Vos ponts
slot-name = Un nom pour ce pont
slot-save = Garder
slot-row = { $name } · { $members ->
    [one] une barre
   *[other] { $members } barres
}
slot-result = Coût { $cost } · { $result ->
    [won] il a tenu
    [dear] il a tenu, hors budget
    [lost] il a échoué
   *[untested] pas essayé
}
slot-replaced = Garder le remplacera
slot-delete = Oublier ce pont
slot-restore = Rétablir l’ancien « { $name } »
slots-full = Il n’y a plus de place pour garder un pont sur ce niveau. Oubliez-en un d’abord.
load-best = { $outdated ->
    [true] Charger votre record d’avant le changement de niveau ou de règles
   *[false] Charger votre meilleur pont
}
code-copy = Copier le code
code-paste = Coller un code
code-copied = Le code du pont est dans le presse-papiers.
code-unreadable = Le presse-papiers ne contient pas de code entier. Celui d’un pont commence par SKB1-, celui d’un niveau par SKL1-.
mods-title = Mods
mods-empty = Aucun mod n’est installé. Déposez un zip ou un dossier sur cette fenêtre, ou indiquez son chemin ci-dessous.
mods-order = Quand deux mods règlent la même chose, le plus bas dans cette liste l’emporte.
mod-path = Le chemin d’un zip ou d’un dossier
mod-add = Installer
mod-author = Par { $author }
mod-switch = Utiliser { $name }
mod-earlier = Le charger plus tôt
mod-later = Le charger plus tard
mod-remove = Le retirer
mod-faults = { $count ->
    [one] { $first }
   *[other] { $count } défauts. Le premier : { $first }
}
mod-installed = « { $name } » est installé. L’écran Mods l’active et le désactive.
mod-refused = Ce mod n’a pas été installé. { $reason }
mod-removed = Le mod a été déplacé vers { $file }
mod-not-removed = Le mod n’a pas pu être retiré : { $reason }
key-mouseleft = Clic gauche
key-mouseright = Clic droit
key-mousemiddle = Clic du milieu
key-mouseback = Bouton précédent
key-mouseforward = Bouton suivant
level-share = Partager le niveau
level-none = Aucun niveau ne porte ce nom.
level-paste = Coller un niveau
level-shared = Le code du niveau est dans le presse-papiers, et dans { $file }
level-unwon = Réussissez d’abord ce niveau, dans son budget. Un niveau partagé porte la preuve qu’on peut le réussir.
level-checking = On vérifie que ce niveau peut être réussi…
level-installed = Ce niveau est maintenant sur votre carte. On peut le réussir : sa preuve tient.
level-known = Vous avez déjà ce niveau.
level-unproved = Ce niveau n’a pas été installé, car sa preuve ne le réussit pas.
level-unreadable = Ce niveau est illisible : { $reason }
level-code-cut = Le code de ce niveau est tronqué ou abîmé. Demandez-le sous forme de fichier.
share = Partager
player-name = Votre nom, pour le classement
share-replay = Enregistrer la reprise
share-film = Enregistrer en GIF
board-title = Classement et reprises
board-of = Classement : { $level }
ranking-cost = Le moins cher
ranking-unbroken = Le moins cher sans rupture
ranking-load = La plus faible charge
board-waiting = Vérification des reprises : encore { $count }
board-empty = Personne n’a encore traversé ici. Gagnez, appuyez sur Partager et enregistrez la reprise.
board-figures = charge { NUMBER($load, style: "percent") } %, ruptures : { $broken }
board-folder-caption = Les reprises sont lues dans { $folder }. Partagez ce dossier comme vous voulez. { $trouble }
board-folder = Un autre dossier
board-too-many = Seuls { $most } de ses fichiers sont lus.
replay-path = Le chemin d’une reprise, ou déposez-la sur la fenêtre
watch = Regarder
take-design = Reprendre ce pont
replay-unreadable = Impossible d’ouvrir cette reprise. { $reason }
replay-other-rules = { $earlier ->
    [true] Elle suit d’anciennes règles, et se joue selon elles.
   *[false] Elle suit d’autres règles, et peut finir autrement.
}
replay-today = Selon les règles d’aujourd’hui : { $result }
replay-guest = Elle apporte son propre niveau.
apart-caption = Celles-ci ne comptent pas
apart-unreadable = Elle est inutilisable. Ligne { $reason }
apart-crashed = Skewback a rencontré une erreur interne en la vérifiant.
apart-other-rules = Elle suit une autre version des règles.
apart-unknown-level = Son niveau n’est pas installé.
apart-other-level = Son niveau ou ses matériaux diffèrent des vrais.
apart-differs = Simulée à nouveau, elle ne donne pas le résultat annoncé.
apart-fails-today = Elle gagnait selon d’anciennes règles, mais son pont échoue selon celles d’aujourd’hui.
apart-over-budget = Son pont dépasse le budget.
apart-failed = Sa traversée échoue.
site-new = Nouveau niveau
site-edit = { $own ->
    [true] Modifier ce niveau
   *[false] Modifier une copie de ce niveau
}
site-play = Jouer
site-rules = Nom, budget et matériaux
site-hint = { $tool ->
    [move] Glissez une poignée, ou choisissez quoi ajouter. Tout est enregistré.
   *[other] Cliquez là où il doit aller.
}
site-move = Déplacer
site-ground = Sol
site-anchor = Ancrage
site-joint = Nœud
site-water = Eau
site-zone = Zone
site-rock = Roc
site-vehicle = Véhicule
site-boat = Bateau
site-load = Charge
site-block = Rocher
site-checkpoint = Étape
site-aircraft = Aéronef
site-panel = Toutes les propriétés
site-back = Retour
site-append = Ajouter
site-choose = Choix suivant
site-items = Un par un
site-remove = Retirer
site-next-vehicle = Un autre modèle
site-ridden = Conduit
site-at = À { $seconds } s
site-name = Le nom du niveau
site-goal = Son but, en une ligne
site-par = Prendre votre record, { $cost }, pour la deuxième étoile
site-sandbox = Tous les matériaux, sans budget
site-free = Les joueurs peuvent ajouter des nœuds
site-materials = Matériaux proposés
site-biome = Paysage
site-refused = Le niveau reste inchangé : { $reason }.
site-file = Chaque modification est enregistrée dans { $file }
level-gone = Le fichier de « { $level } » a disparu.
site-changed = Le fichier a été modifié ailleurs entre-temps : impossible d’annuler.
solution-fails = La solution de ce niveau ne gagne plus. Gagnez-le de nouveau pour en garder une autre.
solution-saved = Gardé comme solution de ce niveau.
content-biome-none = Par défaut
content-biome-alpine = Alpes
content-biome-snow = Neige
content-biome-night = Nuit
content-biome-morning = Matin
content-biome-dusk = Crépuscule
content-biome-canyon = Canyon
content-biome-autumn = Automne
content-biome-harbour = Port
content-biome-storm = Tempête
content-biome-estuary = Estuaire
content-biome-meadow = Prairie
content-biome-mist = Brume
content-biome-tropic = Tropiques
content-biome-moon = Lune

## Mods

content-errors = { $count ->
        [one] Une erreur dans le contenu.
       *[other] { $count } erreurs dans le contenu.
    } En attendant, le jeu tourne sans ces modifications.
content-warnings = { $count ->
        [one] Un avertissement
       *[other] { $count } avertissements
    }
rescued = Interface d’origine. F10 rétablit vos mods.
inspector-hint = Pointez un élément de l’interface.
inspector-box = { $kind } de taille { $size } en { $corner }, défini dans { $place }
inspector-overridden = Une ligne ultérieure remplace celle-ci.
frame-time = { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1) } ms par image, { $calls } appels
frame-plain = Une partie du décor est omise

## L’Ingénieur

engineer-name = L’Ingénieur (ordinateur)
engineer-working = L’Ingénieur étudie ce niveau…
engineer-stop = Arrêter
engineer-stumped = L’Ingénieur n’a trouvé aucun pont gagnant. À vous d’essayer.
engineer-fails = Ce pont ne gagne pas ce niveau.
engineer-sentence = { $form ->
    [nothing] Essayez sans aucun pont.
    [warren] Essayez un zigzag de triangles sur la route, aux sommets reliés.
    [pratt] Essayez un treillis sur la route, avec des montants et une diagonale par travée.
    [bowstring] Essayez un arc sur la route, plus haut au milieu, et triangulé jusqu’à elle.
    [underslung] Essayez un treillis sous la route, plus profond au milieu. Son bas n’est que tendu.
    [arch] Lancez une arche entre les ancrages bas, et posez la route dessus.
    [propped] Étayez la route depuis les ancrages du dessous, et triangulez le reste.
    [stayed] Tenez la route par des haubans droits venus de haut.
    [suspended] Tendez un câble sur le vide, et suspendez-y la route.
    [girder] Laissez une poutre soudée franchir par sa seule raideur.
    [trestle] Battez des pieux, et franchissez de l’un à l’autre.
    [bascule] Faites des volées rigides articulées à la rive, que des machines relèvent.
    [lift] Faites une travée rigide, que des machines lèvent par les deux bouts.
    [ties] Quelques barres entre les bons nœuds suffisent. Voyez ce qui bouge d’abord, et tenez-le.
   *[other] Nul besoin d’une forme classique. Triangulez la route jusqu’aux ancrages.
} L’Ingénieur utiliserait : { $materials }.
engineer-form = { $form ->
    [nothing] Aucun pont
    [warren] Treillis Warren
    [pratt] Treillis Pratt
    [bowstring] Bow-string
    [underslung] Treillis sous-tendu
    [arch] Arche
    [propped] À béquilles
    [stayed] À haubans
    [suspended] Suspendu
    [girder] Poutre
    [trestle] Estacade
    [bascule] Basculant
    [lift] Levant
    [ties] Tirants
   *[other] Charpente
}
engineer-ghosts = { $count ->
    [0] Vous avez bâti tout ce qu’il a montré.
   *[other] Il propose les barres en pointillé : { $materials }.
}
engineer-members = Montrer les barres suivantes
engineer-next = { $step ->
    [0] Demander à l’Ingénieur
    [1] { engineer-members }
    [2] Montrer tout le pont
   *[3] Le bâtir à la place du mien
}
engineer-place = Les bâtir pour moi
engineer-no-room = Certaines n’ont pas de place près de vos barres. Effacez celles qui gênent.
slot-before-hint = avant l’indice
engineer-own = Ce pont est celui de l’Ingénieur.
engineer-comparison = L’Ingénieur (ordinateur) l’a bâti pour { $mark }. { $all ->
    [true] Le vôtre bat tous ses ponts.
   *[false] { $dearer ->
        [0] { $tied ->
            [true] Le vôtre l’égale.
           *[false] Le vôtre n’est pas en dessous.
        }
       *[other] Le vôtre bat { $dearer } de ses { $count } ponts.
    }
}
engineer-put-away = Ranger l’indice
engineer-price = Un pont qui suit les barres montrées est marqué comme aidé. Il gagne des étoiles, mais pas de médaille.
engineer-mark = L’Ingénieur, c’est-à-dire l’ordinateur, l’a bâti pour { $value }. Faites mieux sans son aide pour une médaille.
engineer-designs = Comparer
engineer-title = Les ponts de l’Ingénieur
engineer-caption = Ils sont de l’ordinateur, non d’autres joueurs. Si vous en regardez un puis le suivez, votre résultat est marqué comme aidé.
engineer-yours = Votre meilleur
engineer-yours-helped = Votre meilleur, aidé
engineer-you = Vous
engineer-figures = { $cost } · { $members } { $members ->
    [one] barre
   *[other] barres
}
result-medal = Médaille de l’Ingénieur
result-helped = Bâti avec l’aide de l’Ingénieur
best-helped = Record : { $cost }, avec aide
trim-title = Alléger mon pont
trim-tip = L’Ingénieur cherche ce qui peut partir ou coûter moins. S’il trouve, les résultats suivants de ce pont sont marqués comme aidés.
trim-working = Essai de chaque barre…
trim-untested = Seul un pont qui vient de tenir peut être allégé.
trim-nothing = Aucune barre ne peut partir ni coûter moins sans perdre une étoile ou le pont. Essayez une autre forme.
trim-more = Il en reste peut-être. Testez, puis allégez encore.
trim-apply = Alléger, et gagner { $saving }
trim-apply-tip = Il a été testé avec tous ces changements. Vous pouvez les annuler.
trim-remove = { $material } : à ôter
trim-change = { $material } → { $instead }
trim-why-idle = Cette barre ne porte presque rien.
trim-why-spare = Elle travaille à { NUMBER($load, style: "percent") } %, que d’autres peuvent reprendre.
trim-why-pulled = Elle travaille en traction : un câble suffit.
trim-why-strong = Elle travaille à { NUMBER($load, style: "percent") } %, et le pont tient avec moins.
audit-line = { $state ->
    [off] Non audité
    [dear] Son pont le moins cher coûte { $cost }, hors budget.
    [stumped] L’Ingénieur n’a trouvé aucun pont qui tienne.
   *[winnable] { $cost ->
        [0] {""}
       *[other] L’Ingénieur le gagne pour { $cost }.{" "}
    }{ $bypasses ->
        [0] Aucune ruse trouvée.
       *[other] Gagnent à trop bon compte :
    }
}
audit-working = L’Ingénieur joue contre ce niveau…
audit-start = Auditer
audit-par = Fixer l’objectif à { $par }
audit-budget = Budget à { $budget } et objectif à { $par }
audit-bypass = { $name } · { $cost }
audit-trick = { $kind ->
    [nothing] Aucun pont
    [one-member] Une barre
    [hammock] Un hamac
    [bare-arc] Un arc nu
    [hump] Un dos d’âne
    [ramp] Un tremplin
    [plain-truss] Un simple treillis
    [without-material] Sans { $without }
   *[other] Bien sous l’objectif
}
daily-title = { $streak ->
    [0] Pont du jour
   *[other] Pont du jour · série { $streak }
}
daily-name = Pont du { $date }
daily-twist = { $twist ->
    [gale] Traversez dans la tempête
    [flood] Traversez pendant la crue
    [quake] Traversez pendant le séisme
    [boat] Laissez passer le remorqueur
    [ceiling] Ne bâtissez rien au-dessus de la route
    [channel] Laissez le chenal libre
    [shortage] Le bois est rare
    [stiff] La route doit à peine fléchir
    [oncoming] On vient des deux rives
    [heavy] Portez le char
    [overhang] L’autre rive n’a pas d’ancrage
   *[other] Faites traverser le trafic
}
daily-making = L’Ingénieur éprouve le niveau du jour…
daily-failed = Le niveau du jour n’a pas pu être créé.
daily-streak = { $streak ->
    [one] Revenez demain pour prolonger la série.
   *[other] { $streak } jours de suite
}
daily-copy = Copier le résultat
daily-copied = Votre résultat est dans le presse-papiers.
daily-result = Skewback { $date } { $stars } { $cost } (objectif { $par }) · { $standing ->
    [helped] aidé
    [medal] Ingénieur battu
   *[own] sans aide
} · série { $streak }
needs = { $medals ->
    [0] Il faut { $stars } étoiles
   *[other] { $stars ->
        [0] Il faut { $medals } médailles
       *[other] Il faut { $stars } étoiles et { $medals } médailles
    }
}
map-next = { $stars ->
    [0] Ensuite : { $level }
    [3] Défi : { $level }
   *[other] À améliorer : { $level }
}
map-totals = Étoiles : { $stars } · Médailles : { $medals }
map-suggested = Suggéré ensuite
map-challenge = Défi relevé
notebook-title = Carnet
paints-title = Peinture des véhicules
paint-none = Couleurs d’origine
idea-unmet = Gagnez « { $level } »
idea-none = Chaque idée est notée ici une fois gagné le niveau qui l’apporte.
result-idea = Noté : { $idea }
result-opened = Gagné : { $names }
content-paint-sky = Bleu ciel
content-paint-racing = Vert anglais
content-paint-tangerine = Mandarine
content-paint-plum = Prune
content-paint-flamingo = Flamant rose
content-paint-midnight = Minuit
content-paint-silver = Argent
content-paint-gold = Or
content-idea-one-triangle = Les triangles
content-idea-hanging-point = Traction et compression
content-idea-first-timber = Le treillis
content-idea-long-legs = Le flambement
content-idea-overhang = Le porte-à-faux
content-idea-one-mast = Les haubans
content-idea-suspension = Le câble porteur
content-idea-first-arch = L’arc
content-idea-keystone = La ligne de poussée
content-idea-drawbridge = La volée
content-idea-gale = Le soulèvement
content-idea-flat-out = La flexion
content-idea-frost-heave = L’articulation
content-idea-wet-feet = Les fondations
content-idea-eggs = La courbe douce
content-idea-catch = Les ressorts
content-idea-going-up = Le tablier mobile
content-idea-double-deck = Double emploi
content-idea-millennium-bridge = La résonance
content-idea-piano = Le parallélogramme
content-lesson-one-triangle = Quatre barres se plient, trois ne le peuvent pas. Une ossature de triangles ne se déforme qu’autant que ses barres s’allongent.
content-lesson-hanging-point = Toute barre est tirée ou poussée. Ce qui n’est que tiré peut être fin, et bon marché.
content-lesson-first-timber = Une membrure est poussée, l’autre tirée, et un zigzag les écarte. Deux fois plus haut, c’est deux fois moins d’effort.
content-lesson-long-legs = Une barre mince se dérobe bien avant de s’écraser. Deux fois plus courte, elle porte quatre fois plus.
content-lesson-overhang = Un bras tenu d’un seul côté est tiré dessus et poussé dessous, surtout à sa racine.
content-lesson-one-mast = Un hauban porte le tablier, et le tire vers le mât. Plus il est couché, plus il doit tirer.
content-lesson-suspension = Un câble prend la forme de sa charge. Il en est léger, mais se creuse sous tout ce qui roule.
content-lesson-first-arch = Un arc est une chaîne retournée, et n’est que poussé. Ses pieds poussent au-dehors, d’autant plus qu’il est plat.
content-lesson-keystone = La poussée suit un chemin dans les pierres. Là où il touche leur bord, une rotule s’ouvre ; à quatre, l’arc peut tomber.
content-lesson-drawbridge = Une travée qui s’ouvre doit être rigide par elle-même. Près de l’axe, une machine la lève plus loin, mais force davantage.
content-lesson-gale = Le vent soulève autant qu’il appuie. Un tablier qui ne fait que pendre doit aussi être retenu.
content-lesson-flat-out = Une poutre est un treillis en petit : une semelle est poussée, l’autre tirée. Doubler la portée double le moment d’un véhicule.
content-lesson-frost-heave = Une articulation transmet l’effort, mais pas la flexion. Avec juste ce qu’il en faut, un pont ne sent pas bouger ses appuis.
content-lesson-wet-feet = Une pile divise la portée par deux, et par quatre la flexion due au poids propre. Le lit décide où elle est rentable.
content-lesson-eggs = La cargaison sent le changement de pente, et non la pente. Étalez ce changement le long de la route.
content-lesson-catch = Un choc est de l’énergie, soit une force fois une distance. Ce qui cède dix fois plus demande dix fois moins de force.
content-lesson-going-up = Une route n’a pas à toucher les deux rives à la fois. Elle peut porter le trafic de l’une à l’autre.
content-lesson-double-deck = Une pièce qui doit être là de toute façon est une résistance gratuite. Faites des routes vos membrures.
content-lesson-millennium-bridge = De petites poussées au rythme propre d’un pont s’additionnent. Un amortisseur change chaque oscillation en chaleur.
content-lesson-piano = Deux bras égaux et parallèles mènent une plate-forme en arc, sans jamais l’incliner.
content-challenge-first-timber-below = Rien au-dessus de la route
content-challenge-long-legs-no-wood = Sans bois
content-challenge-stepping-stone-below = Rien au-dessus de la route
content-challenge-overhang-timber = Rien que du bois et de la route simple
content-challenge-uphill-low = Pas plus haut que la rive haute
content-challenge-rush-hour-below = Rien au-dessus de la route
content-challenge-rope-walk-no-rope = Sans corde
content-challenge-underbelly-no-rope = Sans corde
content-challenge-own-masts-no-rope = Sans corde
content-challenge-harp-no-cable = Sans câble d’acier
content-challenge-suspension-stiff = Flèche sous 0,6 m
content-challenge-first-arch-no-stone = Sans pierre
content-challenge-old-arch-short = Aucune barre de plus de 2 m
content-challenge-keystone-one-tie = Avec un seul tirant
content-challenge-low-arch-no-wood = Sans bois
content-challenge-viaduct-no-wood = Sans bois
content-challenge-rockfall-cliff = Accroché à la seule falaise
content-challenge-headroom-few = Au plus 20 barres
content-challenge-ram-lift-below = Rien au-dessus de la route
content-challenge-lift-bridge-one-winch = Avec un seul treuil
content-challenge-the-leap-no-wood = Sans bois
content-challenge-high-water-few = Au plus 30 barres
content-challenge-gale-few = Au plus 24 barres
content-challenge-tremor-no-steel = Sans acier
content-challenge-spring-melt-above = Rien au-dessous de la route
content-challenge-the-strait-stiff = Flèche sous 0,08 m
content-challenge-the-ruin-no-cable = Sans câble d’acier
content-challenge-flat-out-no-girder = Sans poutre
content-challenge-two-arms-no-heavy-road = Sans route lourde
content-challenge-frost-heave-less-girder = Au plus 17 m de poutre
content-challenge-wet-feet-below = Rien au-dessus de la route
content-challenge-knock-knees-less-girder = Au plus 24 m de poutre
content-challenge-goods-train-less-girder = Au plus 25 m de poutre
content-challenge-eggs-above = Rien au-dessous de la route
content-challenge-soft-landing-firm = Flèche sous 0,25 m
content-challenge-catch-one-spring = Avec un seul ressort
content-challenge-diving-board-few = Au plus 15 barres
content-challenge-sorter-underneath = Le ressort par-dessous
content-challenge-where-it-parts-one-leaf = Une seule longue volée, sans étai
content-challenge-mind-the-balloon-no-winch = Sans treuil
content-challenge-going-up-less-winch = Au plus 17 m de treuil
content-challenge-two-floors-below = Rien au-dessus de la route
content-challenge-take-turns-less-winch = Au plus 13 m de treuil
content-challenge-transporter-less-winch = Au plus 33 m de treuil
content-challenge-high-road-few = Au plus 23 barres
content-challenge-double-deck-short = Aucune barre de plus de 2,9 m
content-challenge-two-into-one-few = Au plus 21 barres
content-challenge-dead-end-no-cable = Sans câble d’acier
content-challenge-switchback-no-steel = Sans acier
content-challenge-scissors-low = Pas plus haut que la rive haute
content-challenge-gently-down-few = Au plus 12 barres
content-challenge-pont-du-gard-no-stone = Sans pierre
content-challenge-iron-bridge-few = Au plus 26 barres
content-challenge-tower-bridge-no-rope = Sans corde
content-challenge-salginatobel-less-concrete = Au plus 45 m de béton
content-challenge-millennium-bridge-softer = Aucune secousse de plus de 0,15 g
content-challenge-matchsticks-below = Rien au-dessus de la route
content-challenge-tank-trap-below = Rien au-dessus de la route
content-challenge-getaway-less-winch = Au plus 5 m de treuil
content-challenge-leapfrog-easy = Rien de chargé à plus de 60 %
content-challenge-ice-cream-low = Pas plus haut que 1,5 m
content-challenge-piano-few = Au plus 12 barres
content-challenge-moon-hop-no-wood = Sans bois
content-challenge-perfect-balance-above = Rien au-dessous de la route
content-challenge-heavy-world-low = Pas plus haut que la rive haute
content-challenge-paternoster-less-winch = Au plus 13 m de treuil
content-challenge-meteor-shower-low = Pas plus haut que 2,5 m
content-challenge-grand-central-no-heavy-road = Sans route lourde
content-challenge-hill-ride-quick = Arrivez en moins de 12 s
content-challenge-forth-bridge-no-cable = Sans câble d’acier
content-challenge-one-mast-four-cables = Au plus quatre câbles d’acier
content-challenge-drawbridge-one-winch = Avec un seul treuil
content-challenge-own-two-wheels-hammock = Hamac : deux cordes, sans bois
content-require-frost-heave-1 = Aucune poutre n’est pliée au-delà de sa résistance
content-require-catch-1 = Rien ne casse
content-require-millennium-bridge-1 = Personne ne subit plus de 0,3 g
content-require-matchsticks-1 = Aucune barre de plus de 1,5 m
content-require-tank-trap-1 = Le char va nager
content-require-getaway-1 = La voiture des voleurs prend un bain
content-require-getaway-2 = Rien ne casse
content-require-wet-feet-1 = Le lit est de vase : foncez au moins 2,5 m de pieu
content-require-goods-train-1 = Le lit est de vase : foncez au moins 7 m de pieu
content-story-pont-du-gard = Les Romains le bâtirent au premier siècle, trois étages d’arches hauts de près de 49 m, pour mener l’eau à Nîmes. Sur toute sa longueur, le canal ne descend que d’environ 2,5 cm.
content-story-iron-bridge = Dressé sur la Severn en 1779, ce fut le premier grand pont en fonte, et sa travée unique laissait le fleuve aux chalands. Ses pièces sont assemblées en charpente, à queues d’aronde et à coins.
content-story-forth-bridge = Ouvert en 1890, il porte les trains sur deux travées de 521 m, par des consoles d’acier en équilibre sur leurs piles. On le fit massif parce que le pont du Tay était tombé dans une tempête en 1879.
content-story-tower-bridge = Tower Bridge ouvrit en 1894, avec deux volées levées par de l’eau sous pression pour que les navires atteignent encore le port de Londres. Ses hautes passerelles permettaient de traverser pendant ce temps.
content-story-salginatobel = Le pont de Robert Maillart, de 1930, franchit 90 m d’un ravin suisse par un arc en béton à trois articulations. Il fut choisi parce que son offre était la moins chère.
content-story-millennium-bridge = Le pont du Millénaire, à Londres, ouvrit le 10 juin 2000 et ferma deux jours plus tard, car la foule le faisait osciller de côté. Il rouvrit en 2002, calmé par des amortisseurs.
content-event-tank-trap-1 = Voici le char
paint-earned = peinture { $name }
medals-about = Une médaille se gagne en battant sans aide la marque de l’Ingénieur, à côté du par.
key-command = Cmd
key-option = Option
clipboard-failed = La copie a échoué : { $cause }

## Appareils et fichiers

controls-keyboard = Clavier
controls-gamepad = Manette
controls-change = Les changer
controls-note = Choisissez une touche pour la changer.
controls-reset = Tout rétablir
controls-sticks = Le stick gauche déplace le curseur, ou la vue pendant un essai. Le droit zoome. Posez les deux bouts d’une barre, ou glissez en gardant le bouton enfoncé.
rebind-ask = { $page ->
    [gamepad] Appuyez sur le bouton qui remplacera { $key }. Le même annule.
   *[keyboard] Appuyez sur la touche qui remplacera { $key }. Échap annule.
}
rebind-cancel = Ne rien changer
rebind-refused = Cette touche ne peut pas servir.
rebind-swapped = Elle était prise, donc ceci change aussi : { $others }
hint-gamepad = Déplacez le curseur au stick ou à la croix, et posez chaque bout d’une barre.
help-touch = Au doigt
help-touch-text = Une loupe montre ce que cache le doigt. Touchez de nouveau le dernier nœud pour lâcher une barre. Restez sur un bouton pour savoir à quoi il sert.
pad-use = Utiliser
pad-drag = Tenir et glisser
pad-play = Lecture
pad-step = Suivant
rebind-done = C’est fait.
rebind-usual = Remettre l’habituelle
pad-place = Poser
pad-let-go = Lâcher
pad-back = Retour
pad-choose = Choisir
pad-adjust = Régler
pad-type = Écrire
pad-tools = Outils
pad-material = Matériau
pad-buttons = Boutons
pad-menu = Menu
pad-fit = Ajuster le niveau à la fenêtre
pad-pause = Pause
pad-speed = Vitesse
pad-probe = Barres
pad-gauge = Charges
pad-ride = Freiner, pédaler, sprinter
pad-draw = Tracer
pad-arc = Arc
pad-move = Déplacer un nœud
pad-select = Sélectionner
pad-erase = Gomme
pad-change = Changer le matériau
pad-hinge = Articulation
pad-split = Séparer un nœud
pad-mirror = Miroir
pad-snap = Aimantation
pad-preview = Voir la phase suivante
screen-letters = 1234567890-. azertyuiopéè qsdfghjklmàç wxcvbn,'êôîù
screen-symbols = 1234567890-. +*=<>%#@$€£¥ /\|~:;"'()[] ,!?&_^°éàöüñ
screen-symbols-tip = Symboles
screen-clear = Tout effacer
cursor-place = { $on ->
    [anchor] Ancrage en { cursor-figures }{ cursor-members }
    [joint] Nœud en { cursor-figures }{ cursor-members }
   *[nothing] { cursor-figures }
}
cursor-figures = { NUMBER($x, maximumFractionDigits: 2) } ; { NUMBER($y, maximumFractionDigits: 2) }
cursor-members = { $members ->
    [0] {""}
    [one] {" "}· une barre
   *[other] {" "}· { $members } barres
}
browse = Parcourir…
level-browse = Ouvrir le fichier d’un niveau
choose-replay = Une rediffusion
choose-level = Un niveau partagé
choose-mod = Un mod zippé
choose-failed = Ce bureau n’a pas de sélecteur de fichiers. Installez zenity, ou tapez le chemin.
associate = Rediffusions au double clic
associated = Les rediffusions (.skreplay) et niveaux partagés (.skl) s’ouvrent désormais dans ce Skewback.
associate-failed = Cela n’a pas pu se faire : { $cause }
replay-own-par = Ses étoiles et défis suivent le par et les buts qu’elle contient, que rien ne prouve.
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
