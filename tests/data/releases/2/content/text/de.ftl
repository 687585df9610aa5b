### German. Machine-translated, and not reviewed by a native speaker.

language-name = Deutsch (maschinell übersetzt)
number-group = .
number-decimal = ,
number = { $value }
metres = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 3) } m
percent = { NUMBER($value, style: "percent") } %
over-percent = Über { percent }
seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
close = Schließen
tooltip-with-key = { $text }  [{ $key }]
key-space = Leertaste
key-enter = Enter
key-escape = Esc
key-delete = Entf
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-control = Strg
key-shift = Umschalt

## Names from the content files

content-level-short-span = Kurze Spannweite
content-level-wide-gorge = Breite Schlucht
content-level-the-pier = Der Pfeiler
content-goal-short-span = Bring das Auto zur Flagge
content-goal-wide-gorge = Bring den Transporter zur Flagge
content-goal-the-pier = Bring den Lkw zur Flagge
content-level-test-ride = Probefahrt
content-goal-test-ride = Radle zur Flagge
content-hint-test-ride = Tritt an, brems rechtzeitig und spurte, um deine Kraft zu verdoppeln.
content-level-three-winches = Drei Winden
content-goal-three-winches = Eine setzt sich durch, eine reißt, eine stockt
content-level-first-step = Erster Schritt
content-goal-first-step = Bring das Auto zur Flagge
content-hint-first-step = Zieh von einem roten Anker zum anderen und drück auf Testen.
content-level-one-triangle = Ein Dreieck
content-goal-one-triangle = Lass die Fahrbahn nicht durchhängen
content-hint-one-triangle = Verbinde die Mitte der Fahrbahn mit dem Anker darunter.
content-level-hanging-point = Zug oder Druck
content-goal-hanging-point = Halte die Fahrbahn für weniger Geld
content-hint-hanging-point = Ein Stab, der nur gezogen wird, kann ein Kabel sein, zum halben Preis.
content-level-first-timber = Erstes Holz
content-goal-first-timber = Bau dein eigenes Fachwerk für den Lkw
content-hint-first-timber = Leg die Fahrbahn, zieh darüber ein Zickzack aus Holz und verbinde die Spitzen.
content-level-long-legs = Lange Beine
content-goal-long-legs = Stütz die Fahrbahn von tief unten
content-hint-long-legs = Eine lange Strebe knickt. Zwei kurze, am Stoß ausgesteift, knicken nicht.
content-level-stepping-stone = Trittstein
content-goal-stepping-stone = Halbiere die Spannweite mit dem Fels
content-hint-stepping-stone = Stell einen Pfosten auf den Felsen, dann ist jede Hälfte eine kurze Brücke.
content-level-overhang = Der Kragarm
content-goal-overhang = Erreiche ein Ufer, das nichts trägt
content-hint-overhang = Alles Gewicht muss zurück in die nahe Felswand: oben Zug, unten Druck.
content-level-uphill = Bergauf
content-goal-uphill = Erklimm das hohe Ufer
content-hint-uphill = Halt die Steigung gleichmäßig und lass das Fachwerk mitsteigen.
content-level-rush-hour = Stoßzeit
content-goal-rush-hour = Bring alle hinüber, in beide Richtungen
content-hint-rush-hour = Am schlimmsten ist es, wenn sich Bus und Lkw begegnen. Dafür ist die Schwerbahn da.
content-level-rope-walk = Der Seilsteg
content-goal-rope-walk = Häng die Fahrbahn an den Felsbogen
content-hint-rope-walk = Jeder Knoten der Fahrbahn braucht sein eigenes Seil.
content-level-one-mast = Ein Mast
content-goal-one-mast = Fächere Schrägseile vom Turm auf
content-hint-one-mast = Gib jedem Fahrbahnknoten ein Schrägseil. Je flacher, desto stärker zieht es: Nach den ersten zwei dehnt sich Hanf zu sehr.
content-level-underbelly = Unterspannt
content-goal-underbelly = Trag die Fahrbahn auf einem Seil darunter
content-hint-underbelly = Auf dem Tragseil stehen Pfosten. Gekreuzte Seile dazwischen halten es in Form.
content-level-own-masts = Masten hoch
content-goal-own-masts = Bau eigene Masten und spann sie ab
content-hint-own-masts = Ein Mast kippt zu seinen Schrägseilen hin, wenn ihn kein Rückhalteseil hält.
content-level-harp = Die Harfe
content-goal-harp = Balanciere zwei Felder am Mittelturm aus
content-hint-harp = Für die kurzen, steilen Schrägseile genügt einfaches Seil.
content-level-suspension = Die große Weite
content-goal-suspension = Spann eine Hängebrücke zwischen die Türme
content-hint-suspension = Häng mit dem Bogenwerkzeug ein Kabel auf und führ zu jedem Fahrbahnknoten ein Seil.
content-level-first-arch = Erster Bogen
content-goal-first-arch = Maure einen Steinbogen für den Bus
content-hint-first-arch = Wähl Stein und das Bogenwerkzeug, verbinde die unteren Anker und stell Pfosten auf den Bogen.
content-level-old-arch = Der alte Bogen
content-goal-old-arch = Leg eine Fahrbahn über den Trockenbogen, ohne dass er fällt
content-hint-old-arch = Ein schweres Rad lässt einen dünnen Bogen aufklaffen. Dreiecke darüber verteilen die Last.
content-level-keystone = Der Schlussstein
content-goal-keystone = Halte den Bogen, wenn sein Scheitel belastet wird
content-hint-keystone = Ein belasteter Scheitel drückt die Schenkel nach außen. Bind sie zusammen.
content-level-low-arch = Flacher Bogen
content-goal-low-arch = Überspann den breiten Fluss mit einem flachen Bogen
content-hint-low-arch = Je flacher der Bogen, desto größer sein Schub und desto gerader seine Stützlinie.
content-level-viaduct = Der Viadukt
content-goal-viaduct = Verbinde die Pfeiler mit drei Bögen
content-hint-viaduct = Bau einen Bogen samt Pfosten, kopier ihn und füg ihn ein.
content-level-rockfall = Steinschlag
content-goal-rockfall = Schütz den Bogen vor den fallenden Felsen
content-hint-rockfall = Fang sie nicht. Ein schräges Dach aus Fahrbahn lenkt sie ab.
content-level-headroom = Lichte Höhe
content-goal-headroom = Lass den Schlepper unter der Fahrbahn durch
content-hint-headroom = Wölb die Fahrbahn über den Schlepper, sanft genug für den Transporter.
content-level-drawbridge = Die Zugbrücke
content-goal-drawbridge = Öffne für die Ketsch, schließ für den Lkw
content-hint-drawbridge = Der Rautenknoten trennt sich in der Mitte. Steif jede Klappe aus und zieh sie per Winde von ihrem Turm hoch.
content-level-ram-lift = Der Zylinder
content-goal-ram-lift = Drück die Klappe hoch, dem Boot aus dem Weg
content-hint-ram-lift = Nah am Gelenk schwenkt ein Zylinder die Klappe weiter, muss aber stärker drücken.
content-level-lift-bridge = Die Hubbrücke
content-goal-lift-bridge = Heb das ganze Feld über die Ketsch
content-hint-lift-bridge = Beide Enden lösen sich. Häng es so auf, dass es waagerecht steigt, und setz die Winden tief an: Sie holen ihre halbe Länge ein.
content-level-the-leap = Der Sprung
content-goal-the-leap = Spring über die Fahrrinne, die frei bleiben muss
content-hint-the-leap = Zieh das Ende der Fahrbahn hoch und stütz die Rampe von unten.
content-level-own-two-wheels = Auf zwei Rädern
content-goal-own-two-wheels = Bau einen leichten Steg und fahr hinüber
content-hint-own-two-wheels = Ein Fahrrad wiegt weniger als die Fahrbahn. Seile von den zwei Masten genügen.
content-level-high-water = Hochwasser
content-goal-high-water = Halte stand, wenn der Fluss steigt
content-hint-high-water = Der Fluss drückt auf alles, was eintaucht, und die weichen Ufer halten nicht dagegen. Halt das Fachwerk flach.
content-level-gale = Der Sturm
content-goal-gale = Halte die Fahrbahn in den Böen ruhig
content-hint-gale = Böen heben eine leichte Fahrbahn ebenso, wie sie sie drücken. Häng sie an die Türme und spann sie zu den Simsen ab.
content-level-tremor = Das Beben
content-goal-tremor = Stell eine Jochbrücke auf und quere sie im Beben
content-hint-tremor = Die Ufer halten nichts: Allein die Pfeiler müssen das Schwanken verhindern. Steif sie über Kreuz aus.
content-level-the-ruin = Die Ruine
content-goal-the-ruin = Rette das alte Tor vor dem Erdbeben
content-hint-the-ruin = Ein geschüttelter Bogen schwankt. Bind auf jeder Seite den untersten Knoten an seinen Anker, mit etwas, das einen Ruck aushält.
content-level-spring-melt = Schneeschmelze
content-goal-spring-melt = Komm hinüber, wenn die Flut den Schlepper bringt
content-hint-spring-melt = Die Flut hebt den Schlepper über die Ufer. Wölb die Fahrbahn über die Stelle, an der er sein wird.
content-level-the-strait = Die Meerenge
content-goal-the-strait = Bring den Konvoi im Sturm hinüber
content-hint-the-strait = Gib den kurzen Feldern ein Fachwerk und häng das lange an die Türme. Spiegeln, kopieren, einfügen.
content-prompt-first-step-1 = Zieh von einem roten Anker zum anderen.
content-prompt-first-step-2 = Drück jetzt auf Testen.
content-prompt-one-triangle-1 = Diese Fahrbahn liegt schon. Drück auf Testen und achte auf ihre Mitte.
content-prompt-one-triangle-2 = Der mittlere Knoten ist ein Gelenk. Zieh von ihm zum unteren Anker: Ein Dreieck klappt nicht ein.
content-prompt-one-triangle-3 = Teste noch einmal.
content-prompt-hanging-point-1 = Leg die Fahrbahn von Knoten zu Knoten.
content-prompt-hanging-point-2 = Wähl Kabel. Es kann nur ziehen, kostet aber die Hälfte.
content-prompt-hanging-point-3 = Häng jeden Knoten der Fahrbahn an einen Turm.
content-prompt-short-span-1 = Schalt den Spiegel ein, um beide Hälften zugleich zu bauen.
content-prompt-short-span-2 = Leg die Fahrbahn, zieh ein Zickzack darüber und verbinde die Spitzen. Jedes Feld wird ein Dreieck.
content-prompt-wide-gorge-1 = Lass dir im Test Zug und Druck zeigen. Wo Zug herrscht, genügen Kabel.
content-prompt-wide-gorge-2 = Wähl Kabel und die Rolle und streich über Stäbe, um sie zu ändern.
content-prompt-the-pier-1 = Nicht jeder Knoten ist nötig. Entfern Stäbe mit dem Radierer.
content-prompt-first-timber-1 = Jetzt setzt du die Knoten selbst. Zeichne die ganze Fahrbahn in einem Strich.
content-prompt-first-timber-2 = Wähl Holz: Es ist leicht und billig.
content-prompt-first-timber-3 = Zieh ein Zickzack über der Fahrbahn, zurück zu jedem ihrer Knoten.
content-prompt-first-timber-4 = Verbinde die Spitzen, sonst klappen die Dreiecke gegeneinander.
content-prompt-long-legs-1 = Eine lange Strebe knickt. Halbe Länge trägt vierfachen Druck, also steif ihre Mitte aus.
content-prompt-stepping-stone-1 = Ein höheres Fachwerk trägt mehr. Zieh einen Knoten mit Verschieben, um es umzuformen.
content-prompt-overhang-1 = Das andere Ufer trägt nichts. Lass die Fahrbahn kurz davor enden: Die Räder schaffen die Lücke.
content-prompt-rope-walk-1 = Leg zuerst die Fahrbahn.
content-prompt-rope-walk-2 = Wähl Seil: Nichts ist billiger.
content-prompt-rope-walk-3 = Es kann nur ziehen, also häng die Fahrbahn von oben auf.
content-prompt-suspension-1 = Wähl Stahlseil und das Bogenwerkzeug.
content-prompt-suspension-2 = Klick auf beide Turmspitzen, dann auf den Tiefpunkt. Diese Kurve trägt eine Gleichlast allein durch Zug.
content-prompt-suspension-3 = Lass ein Seil irgendwo am Tragseil enden, um die Fahrbahn daran zu hängen.
content-prompt-first-arch-1 = Wähl Stein. Er verträgt jeden Druck, aber kaum Zug, und braucht daher einen Bogen.
content-prompt-first-arch-2 = Klick mit dem Bogenwerkzeug auf beide unteren Anker, dann auf den Scheitel.
content-prompt-first-arch-3 = Leg die Fahrbahn und stell unter jeden ihrer Knoten einen Holzpfosten.
content-prompt-keystone-1 = Lass dir im Test die Stützlinie zeigen. Der Bogen steht, solange sie im Stein bleibt.
content-prompt-viaduct-1 = Bau einen Bogen, umrahm ihn mit der Auswahl und drück auf Kopieren, um ihn erneut zu setzen.
content-prompt-drawbridge-1 = Kommt das Boot, zieht die Winde an und der Rautenknoten löst sich. Führ eine von jedem Turm zu seiner Klappe.
content-prompt-ram-lift-1 = Ein Zylinder fährt um seine halbe Länge aus. Setz einen unter die Klappe, nah an ihr Gelenk.
content-prompt-own-two-wheels-1 = Hier fährst du selbst. Tritt im Test in die Pedale und brems rechtzeitig.
content-prompt-flat-out-1 = Zieh einen Träger von Ufer zu Ufer. Seine Stücke verschweißen zu einem Balken.
content-prompt-frost-heave-1 = Das Gelenkwerkzeug löst einen Trägerknoten oder verschweißt ihn wieder.
content-prompt-wet-feet-1 = Wähl den Pfahl und klick über dem Flussbett, um einen zu setzen.
content-prompt-soft-landing-1 = Wähl eine Feder aus, um Vorspannung und Dämpfer einzustellen.
content-prompt-catch-1 = Bau unter dem Felsen eine Wiege aus Fahrbahn.
content-prompt-catch-2 = Wähl die Feder, die sich weit dehnt, bevor sie bricht.
content-prompt-catch-3 = Häng ein Ende an die Wand.
content-prompt-catch-4 = Und das andere.
content-prompt-where-it-parts-1 = Mit dem Trennwerkzeug löst sich ein Knoten, sobald die Maschinen laufen.
content-prompt-mind-the-balloon-1 = Wähl eine Winde oder einen Zylinder aus, um den Hub einzustellen.
content-prompt-take-turns-1 = Wähl eine Winde aus und schalt die Bewegungen ab, die sie aussetzen soll.
content-hint-short-span = Ein Zickzack zwischen Fahrbahn und oberen Knoten, an den Spitzen verbunden, ist ein Strebenfachwerk.
content-hint-wide-gorge = Oben wird gedrückt, die Fahrbahn gezogen: Sie darf also Kabel sein. Die mittleren Diagonalen bekommen abwechselnd beides.
content-hint-the-pier = Der Pfeiler macht daraus zwei kurze Brücken. Nimm Kabel für alles, was nur gezogen wird.
content-hint-flat-out = Ein Träger ist eine Fahrbahn, die sich selbst trägt.
content-hint-two-arms = Diese Anker spannen einen Träger ein. Krag von beiden Ufern aus und leg Fahrbahn zwischen die Spitzen.
content-hint-frost-heave = Ein verschweißter Träger kämpft gegen den Pfeiler und verliert. Mit einem Gelenk darüber gibt er nach.
content-hint-wet-feet = Ein Pfahl kostet nach Tiefe. Such unter Wasser nach der Sandbank.
content-hint-knock-knees = Lehn von jedem Sims einen Träger nach innen. Mit der Fahrbahn verschweißt, ergibt das einen Rahmen ohne Dreieck.
content-hint-goods-train = Ein langer Träger auf zwei Pfählen biegt sich weniger als drei kurze. Setz sie auf die Sandbänke.
content-hint-eggs = Es ruckt, wo sich die Neigung ändert. Fahr waagerecht ab und komm waagerecht an, in einem S aus zwei Bögen. Steif es dann aus.
content-hint-soft-landing = Häng ein Fachwerk gelenkig ans andere Ufer und stell sein Ende auf eine Feder. Vorspannung hält es waagerecht, der Dämpfer stoppt das Wippen.
content-hint-catch = Was nicht nachgibt, bricht. Häng eine Wiege aus Fahrbahn an Federn.
content-hint-diving-board = Bau die Klappe angehoben, auf einer drückenden Feder. Das Gewicht des Lasters senkt sie. Mach sie lang genug zum Aufsetzen.
content-hint-sorter = Eine Klappe an einer Feder wiegt, was auf ihr steht. Spann sie so vor, dass nur der Lieferwagen sie senkt.
content-hint-where-it-parts = Nur die Fahrrinne muss frei werden. Trenn die Fahrbahn gleich dahinter und stütz den Rest vom Sims aus.
content-hint-mind-the-balloon = Wähl die Winde aus und verkürz ihren Hub. Zieh über die Leiste, um zu sehen, wo die Klappe stehen wird.
content-hint-going-up = Häng eine steife Plattform an zwei Winden. Für 4 m Hub holt eine Winde von 10 m um 40 % ein.
content-hint-two-floors = Bau die Klappe zur unteren Straße und stell einen Zylinder so ein, dass er sie genau zur oberen hebt.
content-hint-take-turns = Jede Winde muss die zwei Bewegungen aussetzen, in denen der Wagen auf ihrer Klappe steht.
content-hint-transporter = Lass die Fahrbahn reisen. Häng jedes Ende einer Gondel an zwei Winden: Eine fiert, die andere holt ein.
content-hint-high-road = Der Wagen muss seinen Kontrollpunkt passieren. Wölb die Fahrbahn dorthin und steif sie aus wie immer.
content-hint-double-deck = Jede Fahrbahn kann der Gurt der anderen sein. Ein Zickzack dazwischen ist das ganze Fachwerk.
content-hint-two-into-one = Träfen sich die Straßen, säße das untere Auto fest. Lass die obere knapp über seinem Dach enden und das andere springen.
content-hint-dead-end = Es gibt kein anderes Ufer. Stell einen Mast auf, spann ihn zurück und häng einen steifen Steg daran.
content-hint-switchback = Führ eine Rampe von der unteren Straße ans andere Ufer. Ein kurzer Sporn setzt das Auto darauf ab, und es fährt rückwärts darunter durch. Neig den Sporn nach unten.
content-hint-scissors = Zwei feste Fahrbahnen würden sich versperren. Leg eine als Wippe auf den Pfeiler und kipp sie mit einem Zylinder.
content-hint-gently-down = Häng eine gefederte Klappe ans andere Ufer. Stark gedämpft sinkt sie beim Auffahren nur langsam und ist beim Zurücksetzen unten.
content-hint-pont-du-gard = Stapel die Bögen. Bau einen mit seinen Pfosten und füg ihn dreimal ein.
content-hint-iron-bridge = Gusseisen ist eine Art Stein. Form es zum Bogen und füll die Zwickel mit Dreiecken.
content-hint-forth-bridge = Bau über den Pfeilern am höchsten. Krag von jedem nach beiden Seiten aus und häng ein kurzes Feld zwischen die Arme. Steif die Beine aus.
content-hint-tower-bridge = Zwei Klappen, in der Mitte getrennt, jede mit einem Zylinder darunter. Der Steg ist leicht genug für Seile.
content-hint-salginatobel = Bau zwei steife Hälften, die sich in einem einzigen Knoten treffen. Mit drei Gelenken kann sich ein Bogen schadlos spreizen.
content-hint-millennium-bridge = Eine Feder allein ändert nur den Takt. Setz eine vom Pfeiler zur Fahrbahn und dreh ihren Dämpfer auf.
content-hint-matchsticks = Auch kleine Dreiecke sind Dreiecke. Leg die Fahrbahn in Feldern von 1,5 m und halt das Zickzack niedrig.
content-hint-tank-trap = Ausnahmsweise ist zu stark falsch. Der Bus soll sie deutlich über die Hälfte belasten.
content-hint-getaway = Eine Winde kann auch fieren. Kipp sie von einer Klappe und schließ sie wieder für die Polizei.
content-hint-leapfrog = Der Bus braucht ein Fachwerk, das Auto nur eine Schanze. Stell die eine auf das andere.
content-hint-ice-cream = Ein Halt darf 0,75 m von der Fahrbahn entfernt sein. Flach die Hügel so weit ab, wie das erlaubt.
content-hint-piano = Eine Plattform auf zwei gleichen, parallelen Beinen bleibt beim Schwenken waagerecht. Fier sie mit einer Winde. Setz sie an der fernen Ecke an.
content-hint-moon-hop = Hier trägt ein Sprung sechsmal so weit. Eine kurze Schanze auf jeder Seite genügt.
content-hint-perfect-balance = Die Zwillinge wiegen gleich viel und fahren im Takt. Bau beide Hälften gleich, dann kippt nichts.
content-hint-heavy-world = Die Brücke ist nun selbst eine Last. Bau hoch und lass das Holz weg. Stahlseil gibt einen billigen Untergurt.
content-hint-paternoster = Ein Aufzug schafft beides. Sein Hub muss genau stimmen, denn auch oben wird zugestiegen.
content-hint-meteor-shower = Nur Fahrbahn hält einen Meteor auf. Mach daraus oben am Fachwerk ein Dach, geneigt, damit sie abrollen.
content-hint-grand-central = Gib jeder Fahrbahn ihr Fachwerk und zieh die untere mit Winden unter die obere.
content-hint-hill-ride = Tritt vor jedem Anstieg und vor der Lücke kräftig an.
content-material-beam = Balken
content-material-cable = Kabel
content-level-sandbox = Sandkasten
content-level-flat-out = Ganz flach
content-level-two-arms = Zwei Arme
content-level-frost-heave = Hau ruck
content-level-wet-feet = Nasse Füße
content-level-knock-knees = X-Beine
content-level-goods-train = Der Güterzug
content-level-eggs = Ein Schock Eier
content-level-soft-landing = Weiche Landung
content-level-catch = Fang!
content-level-diving-board = Das Sprungbrett
content-level-sorter = Der Sortierer
content-level-where-it-parts = Die Trennstelle
content-level-mind-the-balloon = Vorsicht, Ballon
content-level-going-up = Aufwärts
content-level-two-floors = Zwei Etagen
content-level-take-turns = Immer abwechselnd
content-level-transporter = Die Schwebefähre
content-level-high-road = Oben herum
content-level-double-deck = Doppeldecker
content-level-two-into-one = Aus zwei mach eins
content-level-dead-end = Sackgasse
content-level-switchback = Die Spitzkehre
content-level-scissors = Die Schere
content-level-gently-down = Sachte abwärts
content-level-pont-du-gard = Der Pont du Gard
content-level-iron-bridge = Die Iron Bridge
content-level-forth-bridge = Die Forth Bridge
content-level-tower-bridge = Tower Bridge
content-level-salginatobel = Salginatobel
content-level-millennium-bridge = Die Millennium Bridge
content-level-matchsticks = Streichhölzer
content-level-tank-trap = Panzerfalle
content-level-getaway = Die Flucht
content-level-leapfrog = Bockspringen
content-level-ice-cream = Die Eisrunde
content-level-piano = Vorsicht, Klavier
content-level-moon-hop = Mondhüpfer
content-level-perfect-balance = Im Gleichgewicht
content-level-heavy-world = Schwere Welt
content-level-paternoster = Auf und ab
content-level-meteor-shower = Meteorschauer
content-level-grand-central = Hauptbahnhof
content-level-hill-ride = Hügelfahrt
content-goal-sandbox = Alle Materialien, kein Budget
content-goal-flat-out = Komm hinüber, ohne über oder unter der Fahrbahn zu bauen
content-goal-two-arms = Überspann die Lücke mit zu wenig Träger
content-goal-frost-heave = Bleib heil, wenn der Pfeiler hochgedrückt wird
content-goal-wet-feet = Setz deinen eigenen Pfeiler
content-goal-knock-knees = Trag den Panzer über den Schlepper
content-goal-goods-train = Bring den Zug über die Fahrrinne
content-goal-eggs = Bring die Eier heil den Hang hinab
content-goal-soft-landing = Fang den Lieferwagen, ohne dass sein Glas bricht
content-goal-catch = Halt den Felsen auf, bevor er den Bogen trifft
content-goal-diving-board = Öffne für zwei Schlepper, ohne Maschine
content-goal-sorter = Schick den schweren Wagen nach unten und das leichte Auto nach oben
content-goal-where-it-parts = Wähl, wo sich die Brücke öffnet
content-goal-mind-the-balloon = Öffne für die Ketsch, aber nicht zu weit
content-goal-going-up = Heb den Lieferwagen auf die Klippe
content-goal-two-floors = Bedien beide Straßen mit einer Klappe
content-goal-take-turns = Öffne jede Rinne, während der Wagen über der anderen wartet
content-goal-transporter = Komm mit nur fünf Metern Fahrbahn hinüber
content-goal-high-road = Nimm unterwegs die Post mit
content-goal-double-deck = Trag zwei Straßen für kaum mehr als eine
content-goal-two-into-one = Bring beide Autos ans selbe Ufer
content-goal-dead-end = Fahr hinaus zur Aussicht und zurück
content-goal-switchback = Fahr oben hinaus und unten heim
content-goal-scissors = Kreuz zwei Wege, die einander im Weg sind
content-goal-gently-down = Hol die Vase und setz in den Keller zurück
content-goal-pont-du-gard = Halt die obere Rinne waagerecht, hoch über der Straße
content-goal-iron-bridge = Überspann den Fluss in einem Zug, mit Eisen, das keinen Zug mag
content-goal-forth-bridge = Bring den Zug im Sturm über den Meeresarm
content-goal-tower-bridge = Lass das Schiff durch und halt den Steg offen
content-goal-salginatobel = Überwölb das Tobel auf einem Fuß, der kriecht
content-goal-millennium-bridge = Die Brücke steht. Nun darf sie nicht mehr schwanken
content-goal-matchsticks = Jemand hat das ganze Holz zersägt
content-goal-tank-trap = Trag den Bus, aber nichts Schwereres
content-goal-getaway = Die Räuber halten an, um das Geld zu zählen
content-goal-leapfrog = Das Auto ist spät dran und wartet nicht auf den Bus
content-goal-ice-cream = Fahr alle drei Halte an, ohne eine Kugel zu verlieren
content-goal-piano = Setz den Wagen sanft am anderen Ufer ab
content-goal-moon-hop = Tauscht die Ufer, ganz ohne Brücke
content-goal-perfect-balance = Häng die ganze Brücke an einen Haken
content-goal-heavy-world = Komm hinüber, wo alles fast dreimal so viel wiegt
content-goal-paternoster = Bring den Lieferwagen hinauf und den Laster hinunter
content-goal-meteor-shower = Komm hinüber, während der Himmel fällt
content-goal-grand-central = Ein Laster, eine Ketsch, ein Zug und ein Übergang für alle
content-goal-hill-ride = Fahr über den Grat zur Flagge
content-material-road = Fahrbahn
content-material-hoist = Hebezug
content-material-heavy-road = Schwerbahn
content-material-wood = Holz
content-material-steel = Stahl
content-material-rope = Seil
content-material-steel-cable = Stahlseil
content-material-ram = Zylinder
content-material-pile = Pfahl
content-material-girder = Träger
content-material-spring = Feder
content-material-winch = Winde
content-material-stone = Stein
content-material-cast-iron = Gusseisen
content-material-concrete = Beton
content-material-bedrock = Widerlager
content-about-beam = Trägt Zug und Druck.
content-about-cable = Trägt Zug, wird unter Druck aber schlaff.
content-about-road = Darauf fahren Fahrzeuge. Schwer und allein schwach.
content-about-heavy-road = Verstärkte Fahrbahn: dreimal so stark und spannt weiter.
content-about-wood = Billig und leicht. Ein langes Stück knickt unter Druck.
content-about-steel = Stark bei Zug und Druck und knickt später.
content-about-rope = Am billigsten, trägt aber nur Zug und dehnt sich.
content-about-steel-cable = Sehr stark und lang, trägt aber nur Zug.
content-about-ram = Fährt um seine halbe Länge aus, wenn die Brücke öffnen muss.
content-about-pile = Eine Gründung. Ein Klick rammt einen ein: je tiefer der Grund, desto teurer.
content-about-girder = Teuer und schwer, aber eine Fahrbahn, die sich selbst trägt. Träger werden am Stoß verschweißt.
content-about-spring = Weich, mit Dämpfer. Wähl eine aus, um Vorspannung und Dämpfung einzustellen.
content-about-winch = Ein Seil, das seine halbe Länge einholt, wenn die Brücke öffnen muss.
content-about-stone = Verträgt jeden Druck und kaum Zug, also setz ihn als Bogen.
content-about-cast-iron = Hält großen Druck aus, reißt aber bei Zug
content-about-concrete = Steif und billig, mit etwas Stahl für den Zug
content-theme-default = Standard
content-theme-high-contrast = Hoher Kontrast
content-theme-light = Hell

## Building

cost = Kosten
cost-of-budget = { $sandbox ->
    [true] { $cost }
   *[false] { $cost } / { $budget }
}
par = Bau für höchstens { $par }, um den zweiten Stern zu holen
par-figure = Ziel { $par }
over-budget = { $excess } zu viel: kein Stern
goal-tick = { $met ->
    [true] Erfüllt
   *[false] { $missed ->
        [true] Nicht erfüllt
       *[false] Ein Test wird es zeigen
    }
}
goal-medal = { $earned ->
    [true] Eine gemeisterte Herausforderung
   *[false] Eine Herausforderung: Du kannst auch ohne sie gewinnen
}
best-result = Rekord: { $cost }, Durchhang { NUMBER($sag, minimumFractionDigits: 2, maximumFractionDigits: 3) } m
price = { $price } / m
metres-left = { price } · noch { NUMBER($left, maximumFractionDigits: 0) } m
material-tip = { $about } { price }, bis zu { $longest } m lang.{ $number ->
    [0] {""}
   *[other] {"  "}[{ $number }]
}
hint-first-member = { $free ->
    [true] Zieh von einem roten Anker aus. Leg die Fahrbahn und steif sie mit Dreiecken aus.
   *[false] Zieh von Knoten zu Knoten. Leg die Fahrbahn auf die Striche und steif sie mit Dreiecken aus.
}
ghost-cost = { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1) } m   { $angle }°   { $saves ->
    [true] −{ $saving }
   *[false] +{ $cost }
}
hint-keyboard = Die Pfeile bewegen den Cursor. { KEY("pick") } beginnt einen Stab und beendet ihn.
nothing-selected = Nichts liegt ganz in diesem Rahmen.
level-hint = Tipp
prompt-dismiss = Keine Hinweise mehr in diesem Level
tool-draw = Zeichnen. Mit { KEY("free-hand") } ohne Einrasten
tool-arc = Bogen: erst beide Enden, dann die Höhe
tool-move = Knoten verschieben
tool-erase = Löschen
tool-change = Stäbe auf das gewählte Material ändern
tool-hinge = Gelenk: Ein Klick macht einen Trägerknoten drehbar, ein zweiter verschweißt ihn
ghost-hinge = { $hinged ->
    [true] Verschweißen
   *[false] Zum Gelenk machen
}
spring-preload = { $force ->
    [0] Ungespannt
   *[other] { $pulls ->
        [true] Zieht
       *[false] Drückt
    } mit { NUMBER($size, maximumFractionDigits: 1) } kN
}
spring-preload-tip = Die Vorspannung: wie stark die Feder im Einbauzustand drückt oder zieht
spring-damper = Dämpfer { NUMBER($share, style: "percent") } %
spring-damper-tip = Wie schnell sie aufhört zu schwingen
tool-split = Trennen: Klick auf einen Knoten, damit er sich löst, wenn die Maschinen laufen
ghost-split = Diesen Knoten trennen
ghost-join = Wieder verbinden
ghost-swap = Zur anderen Hälfte geben
split-member = { $arrow } { $half ->
    [left] ● Links
    [right] □ Rechts
    [free] ● Frei
   *[ground] □ Boden
}
split-phases = Trennt in
split-phase-tip = Ob er sich in Phase { $number } trennt
machine-stroke = { $stroke ->
    [0] Bleibt wie gebaut
   *[other] { $out ->
        [true] Fährt aus
       *[false] Fährt ein
    }: { NUMBER($share, style: "percent") } %, { NUMBER($metres, maximumFractionDigits: 2) } m
}
machine-stroke-tip = Der Hub: wie weit es aus- oder einfährt
machine-phases = Fährt in
machine-phase-tip = Ob es sich in Phase { $number } bewegt. Wenn nicht, behält es seine Länge.
strip-phase = Phase { $value }
strip-boat = Boot
strip-aircraft = Luft
preview-tip = Zieh, um zu sehen, wo die Brücke stehen wird. Wähl Zylinder oder Winde zum Einstellen aus.
preview-close = Vorschau schließen
preview-phase = { seconds }: Phase { $name }
preview-departure = { seconds }: Fahrzeug { $name } fährt los
preview-boat = { seconds }: Das Boot { $struck ->
    [true] würde die Brücke rammen
   *[false] kommt durch
}
preview-aircraft = { seconds }: Das Fluggerät { $struck ->
    [true] würde die Brücke treffen
   *[false] kommt durch
}
tool-select = Mit Rahmen auswählen
mirror = Symmetrie
copy = Kopieren
paste = Einfügen
flip = Spiegeln
flip-over = Kopfüber
turn-left = Um 15° nach links drehen
turn-right = Um 15° nach rechts drehen
ghost-typing = { KEY("typed-stroke") }: Länge oder Winkel eingeben
typed-stroke = Länge und Winkel
typed-length = Länge: { NUMBER($length, maximumFractionDigits: 2) } m
typed-slope = Winkel: { $angle }°
typed-stroke-note = 0° ist rechts, 90° oben und 180° links. Ein leeres Feld bleibt, wie du gezielt hast.
typed-place = Setzen
typed-move = Genau drehen und verschieben
typed-turn = Grad nach links
typed-x = Meter nach rechts
typed-y = Meter nach oben
typed-move-note = Ein Minus kehrt die Richtung um. Du kannst die Auswahl auch ziehen.
typed-unreadable = Diese Zahl ist nicht verwendbar. Schreib sie wie 2,5.
forecast-tip = Prognose: Sieh beim Bauen die höchste Last jedes Stabs
forecast-offer = Prognose probieren
forecast-line = { $ridden ->
    [true] Prognose bei ständigem Treten: { $line }
   *[false] Prognose: { $line }
}
forecast-over-budget = Sie hält, liegt aber über dem Budget
forecast-holds = Sie hält
forecast-bends = Sie hält, aber ein Träger bleibt verbogen
ghost-loose = An einem Knoten enden
forecast-waiting = Prognose…
undo = Rückgängig
redo = Wiederholen
clear = Brücke löschen
test = Testen
test-tip = Den Verkehr hinüberschicken
test-starting = Test wird vorbereitet…
replay = Replay
replay-tip = Nach der Aufzeichnung neu bauen und testen
set-aside = { $count ->
    [one] Ein Stab passt nicht mehr zu diesem Level und wird beiseitegelegt.
   *[other] { $count } Stäbe passen nicht mehr zu diesem Level und werden beiseitegelegt.
} { $reason }
scene-span = { $value } m
scene-loose = Lose
scene-mass = { $value } t
scene-small-mass = { NUMBER($value, maximumFractionDigits: 0) } kg
scene-force = { $value } kN
scene-moment = { $value } kN·m
scene-thrust-limit = Bis { $value } kN seitlich
scene-boat = Boot bei { $value } s
scene-aircraft = Kommt bei { $value } s
scene-wait = Wartet { $value } s
scene-wait-phase = Wartet auf Phase { $value }
scene-fragile = Zerbrechlich: { $value } g
scene-zone = Freihalten
scene-flood = Hochwasser, { $value } m/s
scene-wind = Wind { $value } m/s
scene-quake = Beben { NUMBER($value, maximumFractionDigits: 1) } g
scene-sag-limit = Durchhang max. { $value } m
refused = Das ist hier nicht erlaubt.
refused-same-joint = Ein Stab braucht zwei verschiedene Knoten.
refused-no-joint = Dieses Level hat keinen Knoten { $joint }.
refused-free-joint = Dieses Level erlaubt nur seine eigenen Knoten.
refused-material = { $material } gibt es in diesem Level nicht.
refused-already-there = Hier ist schon ein Stab.
refused-too-long = Zu lang: { $length } m, erlaubt sind { $longest } m.
refused-over-budget = Über dem Budget: kostet { $cost }, übrig sind { $left }.
refused-overspending = In diesem Level darfst du das Budget nicht überziehen.
refused-stock = Von diesem Material gibt es nur { $stock } m.
refused-given-joint = Die Knoten des Levels bleiben, wo sie sind.
refused-underground = Das liegt im Boden.
refused-zone = Dieser Bereich muss frei bleiben.
refused-inside-stone = Ein Stein läge in einem anderen.
refused-too-much-work = So viel Bauarbeit lässt sich nicht auf einmal berechnen.
refused-too-many-tests = Die vorigen Tests haben alle Zeit verbraucht, die einer Datei zusteht.
refused-too-many = Das wären mehr als { $most } Stäbe.
refused-no-member = Dort ist kein Stab.
refused-no-girder = Nur ein Trägerknoten kann gelenkig oder verschweißt sein.
refused-no-spring = Diese Einstellung hat nur eine Feder.
refused-no-machine = Diese Einstellung haben nur Zylinder und Winden.
refused-stroke = Der Hub beträgt höchstens { NUMBER($most, style: "percent") } % der Länge.
refused-no-phase = Dieses Level hat keine Phase { $number }.
refused-not-split = Dieser Knoten ist nicht getrennt.
refused-cannot-split = Ein Knoten, der eine Last trägt oder einen Pfahl gründet, lässt sich nicht trennen.
refused-no-footing = Ein Pfahl bleibt, wo er gerammt wird, und braucht dort einen Meter Tiefe.
refused-undo = Es gibt nichts rückgängig zu machen.
refused-redo = Es gibt nichts zu wiederholen.
refused-ride = In diesem Level gibt es nichts zu fahren.
refused-running = Ein Test läuft gerade.
refused-too-dense = Diese Brücke ist für die Simulation zu dicht verstrebt.
refused-too-crowded = Für die Simulation liegen zu viele Teile in- oder nah beieinander.
refused-too-busy = Diese Brücke ist für die Simulation zu groß.
refused-too-slow = Diese Brücke ist zu groß, um sie über die ganze Dauer des Levels zu simulieren.
refused-physics = Diese Brücke lässt sich nicht simulieren: { $reason }.

## Testing

load-now = Last jetzt
peak-load = Höchstlast
load-tip = Die Last im am stärksten beanspruchten Stab, der an der gestrichelten Linie bricht. Zieh, um zurückzuspulen.
pause = Pause oder weiter
step-on = Ein Schritt vor
step-back = Ein Schritt zurück
slower = Langsamer
faster = Schneller
speed = { $slowing ->
    [8] ⅛
    [4] ¼
    [2] ½
   *[other] { $speed }
}×
review = Zurückspulen
gauge-tip = Stäbe nach ihrer Last färben
keys-gauge = { gauge-tip }
tension-tip = Zug und Druck zeigen
tension-key = Glattes Blau: Zug. Gestreiftes Orange: Druck
thrust-tip = Stützlinie zeigen. Ein Bogen steht, solange sie im Stein bleibt.
moments-tip = Biegung jedes Stabs zeigen
moments-key = Je weiter die Linie absteht, desto stärker die Biegung
magnify-tip = Verformung überhöhen, nur im Bild
magnified = Verformung bis zu { $factor }-fach überhöht
pedal = Treten
brake = Bremsen
boost = Sprint
vehicle-speed = { NUMBER($speed, minimumFractionDigits: 1, maximumFractionDigits: 1) } m/s
probe-name = { $material }, { NUMBER($length, maximumFractionDigits: 1) } m
probe-force = { $pulled ->
    [true] Zug
   *[false] Druck
} von { NUMBER($force, maximumFractionDigits: 1) } kN: { NUMBER($load, style: "percent") } % der Grenzlast
probe-worst = { $pulled ->
    [true] Zug
   *[false] Druck
} bis zu { NUMBER($load, style: "percent") } % der Grenzlast
probe-moment = Biegung von { NUMBER($moment, maximumFractionDigits: 1) } kN·m und { $pulled ->
    [true] Zug
   *[false] Druck
} von { NUMBER($force, maximumFractionDigits: 0) } kN: { NUMBER($load, style: "percent") } % der Grenzlast
probe-yielded = Bleibend verbogen
probe-worst-bent = Biegung bis zu { NUMBER($load, style: "percent") } % der Grenzlast
back-to-build = Zum Bauen
replaying = Replay
result-won = Geschafft!
result-dear = Drüben, aber zu teuer
result-lost = Diesmal nicht
new-best = Neuer Rekord
sag = Durchhang
broken = Brüche
chapter-done = „{ $chapter }“ ist geschafft, mit { $stars } von { $most } Sternen.
next-level = Nächstes Level
retry = Nochmal
next-star = { $stars ->
    [1] Bau sie für höchstens { $par }, um den zweiten Stern zu holen.
   *[other] Halte die Last unter { NUMBER($load, style: "percent") } %, ohne Bruch, um den dritten Stern zu holen.
}
stars-tip = Ein Stern fürs Überqueren, zwei für Kosten bis { $par }, drei, wenn auch die Last unter { NUMBER($load, style: "percent") } % bleibt.
vehicle-name = { $letter ->
    [none] Das Fahrzeug
   *[other] Fahrzeug { $letter }
}
verdict-checkpoint = { $vehicle } hat Checkpoint { $value } verpasst.
verdict-jolted = { $vehicle } bekam einen Stoß von über { $value } g, und die Ladung zerbrach.
verdict-clipped = Das Fluggerät hat die Brücke getroffen.
verdict-unmet = Der Test lief bis zum Ende, aber das Level verlangt mehr.
verdict-requirement = Nicht erfüllt: { $goal }.
verdict-fell = { $vehicle } ist abgestürzt.
verdict-stuck = { $vehicle } ist stecken geblieben.
verdict-crossed = Die Brücke hat gehalten.
verdict-over-budget = Die Brücke hat gehalten, liegt aber über dem Budget und bringt keine Sterne.
verdict-broke-afterwards = Die Brücke trug alle, die hinübermussten, und brach dann.
verdict-bent = Die Brücke hat gehalten, aber ein Träger bleibt verbogen.
verdict-rammed = Das Boot hat die Brücke gerammt.
verdict-collapsed = Der Bogen ist eingestürzt.
verdict-anchor-lost = Ein Anker hat nachgegeben.
verdict-missed = { $vehicle } hat seine Flagge nicht auf den Rädern erreicht.
verdict-came-down = Am Ende stürzte die Brücke gerade ein.
verdict-sagged = Die Fahrbahn hing mehr als die erlaubten { $limit } m durch.
verdict-out-of-time = Die { $limit } Sekunden sind abgelaufen.
verdict-too-busy = Test abgebrochen: Zu viel hat sich zugleich bewegt oder berührt.
verdict-too-slow = Test abgebrochen: Er dauerte zu lange für eine Brücke dieser Größe.
verdict-failed = Die Überfahrt ist gescheitert.
verdict-unfinished = Der Test wurde vor dem Ende abgebrochen.
break-tension = Ein Stab reißt bei { $seconds } s
break-tension-facts = { $material }, { $length } m: { $force } kN Zug bei einer Grenzlast von { $limit } kN.
break-tension-advice = Nimm hier etwas Stärkeres, verteil den Zug oder bau das Tragwerk höher.
break-compression = Ein Stab wird bei { $seconds } s zerdrückt
break-compression-facts = { $material }, { $length } m: { $force } kN Druck bei einer Grenzlast von { $limit } kN.
break-compression-advice = Nimm hier etwas Stärkeres oder bau das Tragwerk höher.
break-buckling = Ein Stab knickt bei { $seconds } s
break-buckling-facts = { break-compression-facts }
break-buckling-advice = Kürz ihn oder steif seine Mitte aus: Halbe Länge trägt vierfachen Druck.
break-mortar-pull = Mörtel reißt bei { $seconds } s auf
break-mortar-pull-facts = { $force } kN Zug bei einer Grenzlast von { $limit } kN.
break-mortar-pull-advice = Stein will Druck. Form den Bogen nach seiner Stützlinie oder verteil die Last.
break-mortar-shear = Mörtel schert bei { $seconds } s ab
break-mortar-shear-facts = { $force } kN Querkraft bei einer Grenzlast von { $limit } kN.
break-mortar-shear-advice = Dreh die Steine so, dass der Druck senkrecht auf ihre Fugen trifft.
break-boat = Das Boot prallt bei { $seconds } s an
break-boat-facts = { $material }, { $length } m, war im Weg.
break-boat-advice = Halte den Umriss des Boots frei oder heb die Brücke weiter an.
break-blocked = Eine blockierte Winde reißt bei { $seconds } s
break-blocked-facts = Ihre Last stieß auf ein Hindernis, und sie gab bei { $limit } kN nach.
break-blocked-advice = Lass dem, was sie bewegt, freie Bahn.
break-bending = Ein Stab bricht bei { $seconds } s unter seiner Last
break-bending-facts = { $material }, { $length } m: { $force } kN·m Biegung bei einer Grenze von { $limit } kN·m.
break-bending-advice = Stütz ihn in der Mitte oder nimm etwas Stärkeres: halbe Spannweite, halbe Biegung.
break-tearing = Ein Träger verbiegt sich und reißt bei { $seconds } s
break-tearing-facts = { $material }, { $length } m: { $force } kN·m Biegung, als noch { $limit } kN·m tragbar waren.
break-tearing-advice = Stütz ihn hier in der Nähe ab oder häng ihn auf, damit er weniger weit spannt.
break-crushing = Ein Stein wird bei { $seconds } s zerdrückt
break-crushing-facts = Auf einer Kante lagen { $force } kN bei einer Grenzlast von { $limit } kN.
break-crushing-advice = Je flacher ein Bogen, desto stärker wird er gedrückt. Mach ihn höher oder kürzer.
break-support = Ein Anker gibt bei { $seconds } s nach
break-support-facts = Seitlich wirkten { $force } kN bei einer Grenzlast von { $limit } kN.
break-support-advice = Beginn an einem stärkeren Anker, krümm das Feld stärker oder verbinde seine Enden mit einem Zugband.
flaw-bent = Ein Träger bleibt verbogen
flaw-bent-facts = Er wurde über seine Festigkeit gebogen und gab hier nach wie ein schwergängiges Gelenk.
flaw-bent-advice = { break-tearing-advice }
break-aircraft = Das Fluggerät prallt bei { $seconds } s an
break-aircraft-facts = { break-boat-facts }
break-aircraft-advice = Halte seinen Umriss frei: Bau niedriger oder unter der Fahrbahn.
flaw-bump = Die Fahrt ist zu holprig
flaw-bump-facts = Hier wurde die Ladung durchgeschüttelt.
flaw-bump-advice = Rund den Neigungswechsel aus und versteif die Fahrbahn, damit sie nicht einsinkt oder federt.
flaw-gap = Die Fahrbahn hat eine Lücke
flaw-gap-facts = Ab hier gibt es nichts, worauf man fahren kann.
flaw-gap-advice = Leg die Fahrbahn ganz hinüber.
flaw-jump = Der Sprung ist zu kurz
flaw-jump-facts = Das Fahrzeug hob hier ab und erreichte die andere Seite nicht.
flaw-jump-advice = Zieh das Ende der Fahrbahn weiter hoch und stütz es gut ab.
flaw-steep = Der Anstieg ist zu steil
flaw-steep-facts = Die Räder bringen das Fahrzeug hier nicht hinauf.
flaw-steep-advice = Verteil den Anstieg auf mehr Fahrbahn.
flaw-slack = Ein Seil wird schlaff
flaw-slack-facts = Es bekommt Druck, doch ein Seil kann nur ziehen.
flaw-slack-advice = Ersetz es durch etwas Steifes.
flaw-folded = Die Brücke klappt ein
flaw-folded-facts = Bevor etwas brach, drehte sich dieser Knoten wie ein Gelenk: Kein Dreieck hält ihn.
flaw-folded-advice = Setz einen Stab, der hier ein Dreieck schließt.
flaw-hinged = Die Steine klaffen auf
flaw-hinged-facts = Die Stützlinie hat an dieser Fuge den Stein verlassen.
flaw-hinged-advice = Verteil die Last oder halte den Bogen dort, wo er ausbaucht.
flaw-soft = Die Brücke gibt zu sehr nach
flaw-soft-facts = Sie behielt ihre Form, ist aber nicht steif genug.
flaw-soft-advice = Bau das Tragwerk höher oder nimm ein steiferes Material.
result-figures = Kosten { $cost }, größter Durchhang { NUMBER($sag, minimumFractionDigits: 2) } m, Höchstlast { NUMBER($load, style: "percent") } %, { $broken ->
    [0] nichts gebrochen.
    [one] ein Stab gebrochen.
   *[other] { $broken } Stäbe gebrochen.
}
replay-same = Das Replay verlief genau gleich.
replay-differs = Das Replay verlief anders als die Aufzeichnung.

## Windows

levels-title = Wähl einen Übergang
level-search = Suchen
level-budget = Budget { $budget }
level-best = Rekord { $best }
game-name = Skewback
game-motto = Zeichne eine Brücke. Sieh, ob sie hält.
title-play = { $stars ->
    [0] Spielen
   *[other] Weiter: { $level }
}
pause-title = Pause
skip-level = Level überspringen
to-title = Zum Hauptmenü
chapter = Kapitel { $number }
content-chapter-1 = Dreiecke
content-chapter-2 = Holz und Stahl
content-chapter-3 = Seile und Kabel
content-chapter-4 = Stein
content-chapter-5 = Bewegte Teile
content-chapter-6 = Wetter
content-chapter-7 = Spielplätze
content-chapter-99 = Deine Level
content-chapter-8 = Träger und Pfähle
content-chapter-9 = Vorsicht, Glas
content-chapter-10 = Die Maschinenhalle
content-chapter-11 = Knotenpunkte
content-chapter-12 = Echte Brücken
content-chapter-13 = Seemannsgarn
content-chapter-14 = Jenseits der Karte
settings-title = Optionen
theme = Design
language = Sprache
ui-scale = Oberflächengröße: { NUMBER($scale, style: "percent") } %
high-contrast = Hoher Kontrast
reduced-motion = Weniger Bewegung
safe-gauge = Lastfarben für Farbenblinde
fullscreen = Vollbild
scenery = Kulisse
scenery-auto = Automatisch
scenery-full = Voll
scenery-plain = Schlicht
prompts = Lernhinweise
volume = Ton
volume-all = Gesamt
volume-effects = Effekte
volume-music = Musik
volume-ambience = Umgebung
content-folder = Deine Änderungen gehören in diesen Ordner und wirken beim Speichern
done = Fertig
show-folder = Ordner öffnen
folder-failed = { $folder } ließ sich nicht öffnen: { $cause }
no-name = Ohne Namen
quit = Beenden
quit-question = { $saved ->
    [false] Ein Teil deiner Arbeit ließ sich nicht speichern und ginge verloren.
   *[true] Deine Ergebnisse und Brücken sind gespeichert.
}
keep-playing = Weiter
help-title = Anleitung
help-build = Bauen
help-build-text = Zieh von Knoten zu Knoten oder klick sie nacheinander an. Auf einem Bauraster wird ein langer Strich zu mehreren Stäben. Ein Rechtsklick löscht einen.
help-edit = Umbauen
help-edit-text = Die Werkzeuge am Rand legen Bögen, verschieben Knoten, ändern Material und wählen Stäbe zum Kopieren oder Spiegeln. { KEY("mirror") }: Symmetrie, { KEY("forecast") }: Prognose.
help-ride = Fahren
help-ride-text = Auf dem Rad: { KEY("pedal") } tritt, { KEY("brake") } bremst, { KEY("boost") } verdoppelt die Kraft.
help-ride-keys = { KEY("pedal") } tritt, { KEY("brake") } bremst, { KEY("boost") } Sprint
help-test = Testen
help-test-text = Drück Testen oder { KEY("test") }. Stäbe färben sich mit der Last und brechen über ihrer Grenze. Zeig auf einen, um seine Kraft zu sehen. { KEY("pause") } pausiert, das Diagramm spult zurück.
help-view = Umsehen
help-view-text = Zieh am Boden, mit rechter Taste oder zwei Fingern, um die Sicht zu bewegen. Zoom per Mausrad oder Geste. { KEY("zoom-fit") } passt das Level ein.
help-keys = Per Tastatur
help-keys-text = Die Pfeile bewegen den Cursor, mit Strg von Knoten zu Knoten. { KEY("pick") } beginnt oder beendet einen Stab, { KEY("menu") } lässt los, { KEY("erase") } löscht. Tab führt zu den Buttons, Esc zurück.
controls-title = Tasten und Knöpfe
keys-test = Testen und zurück zum Bauen
keys-menu = Pausenmenü oder loslassen
keys-replay = Replay
keys-undo = Rückgängig, wiederholen
keys-clear = Brücke löschen
keys-erase = Unter dem Zeiger löschen
keys-material = Material wählen
keys-cursor = Cursor bewegen
keys-jump = Zum nächsten Knoten
keys-pick = Stab beginnen oder beenden
keys-tools = Zeichnen, Bogen, verschieben
keys-rework = Material ändern, auswählen, löschen
keys-hinge = Trägerknoten: Gelenk oder verschweißt
keys-split = Knoten trennen
keys-preview = Beim Bauen: Vorschau der Phasen
keys-turn = Auswahl nach links, rechts drehen
keys-nudge = Auswahl verschieben
keys-typed = Länge oder Winkel eingeben
keys-copy = Einfügen, alles, kopieren, ausschneiden
keys-flip = Spiegeln, kopfüber
keys-mirror = Symmetrie
keys-snap = Halten: kein Einrasten
keys-forecast = Prognose
keys-hint = Tipp
keys-pause = Pause, Schritt vor, zurück
keys-probe = Im Test die Stäbe durchgehen
keys-buttons = Zu den Buttons
keys-speed = Langsamer, schneller
keys-views = Zug/Druck, Stützlinie, Lupe
keys-moments = Momentenlinie
keys-ride = Treten, bremsen, Sprint
keys-site-panel = Im Editor: alle Eigenschaften
keys-designs = Deine Brücken
keys-board = Rangliste
keys-screenshot = Screenshot
keys-pan = Sicht bewegen
keys-zoom = Zoom rein, raus, einpassen
keys-windows = Level, Optionen, Hilfe
keys-access = Hoher Kontrast, weniger Bewegung
keys-fullscreen = Vollbild
keys-inspector = Inspektor, für Modder
keys-frames = Frame-Zeiten
keys-quit = Beenden
keys-rescue = Mod-Oberflächen aussetzen
unsaved-title = Ein Teil deiner Arbeit ist noch nicht gespeichert. Skewback versucht es weiter.
unsaved-quit = Beende noch einmal, um ohne Speichern zu gehen.
save-failed = { $file } ließ sich nicht speichern: { $cause }
save-damaged = Ein Spielstand war beschädigt und wurde als { $file } beiseitegelegt.
save-newer = { $file } stammt aus einem neueren Skewback. Die Datei bleibt, wie sie ist, und nichts wird darin gespeichert.
save-restored = Ein Spielstand war beschädigt, daher gilt die letzte gute Kopie. Der beschädigte bleibt als { $file } erhalten.
file-replaced = Gespeichert. Die bisherige Datei bleibt als { $file } erhalten.
slot-other-window = anderes Fenster
file-saved = Gespeichert als { $file }
picture-failed = Das Bild ließ sich nicht erstellen: { $cause }
crashed = Skewback ist letztes Mal abgestürzt. Deine Brücke wurde gespeichert, und in { $folder } liegt ein Bericht für uns.
mod-left-out = Die Mod in { $folder } wird ausgelassen, weil ein Spielstart an ihrem Shader scheiterte. Für einen neuen Versuch ändere den Shader oder lösch { $file } und starte neu.
designs-title = Deine Brücken
slot-name = Name für diese Brücke
slot-save = Sichern
slot-row = { $name } · { $members ->
    [one] ein Stab
   *[other] { $members } Stäbe
}
slot-result = Kosten { $cost } · { $result ->
    [won] hielt
    [dear] hielt, über Budget
    [lost] versagte
   *[untested] ungetestet
}
slot-replaced = Sichern ersetzt diese
slot-delete = Brücke verwerfen
slot-restore = Frühere „{ $name }“ zurückholen
slots-full = In diesem Level ist kein Platz für eine weitere Brücke. Verwirf erst eine.
load-best = { $outdated ->
    [true] Rekord von vor der Level- oder Regeländerung laden
   *[false] Deine beste Brücke laden
}
code-copy = Code kopieren
code-paste = Code einfügen
code-copied = Der Code der Brücke ist in der Zwischenablage.
code-unreadable = Die Zwischenablage enthält keinen ganzen Code. Der einer Brücke beginnt mit SKB1-, der eines Levels mit SKL1-.
mods-title = Mods
mods-empty = Keine Mods installiert. Zieh ein Zip oder einen Ordner auf dieses Fenster oder gib unten den Pfad an.
mods-order = Legen zwei Mods dasselbe fest, gewinnt die weiter unten in der Liste.
mod-path = Pfad eines Zips oder Ordners
mod-add = Installieren
mod-author = Von { $author }
mod-switch = { $name } verwenden
mod-earlier = Früher laden
mod-later = Später laden
mod-remove = Entfernen
mod-faults = { $count ->
    [one] { $first }
   *[other] { $count } Fehler. Der erste: { $first }
}
mod-installed = „{ $name }“ ist installiert. Unter Mods schaltest du sie ein und aus.
mod-refused = Diese Mod wurde nicht installiert. { $reason }
mod-removed = Die Mod wurde nach { $file } verschoben
mod-not-removed = Die Mod ließ sich nicht entfernen: { $reason }
key-mouseleft = Linksklick
key-mouseright = Rechtsklick
key-mousemiddle = Mittelklick
key-mouseback = Zurück-Taste
key-mouseforward = Vor-Taste
level-share = Level teilen
level-none = Kein Level heißt so.
level-paste = Level einfügen
level-shared = Der Code des Levels ist in der Zwischenablage und in { $file }
level-unwon = Gewinn dieses Level erst im Budget. Ein geteiltes Level enthält den Beweis, dass es lösbar ist.
level-checking = Prüfe, ob dieses Level lösbar ist…
level-installed = Dieses Level ist jetzt auf deiner Karte. Es ist lösbar: Sein Beweis hat gehalten.
level-known = Dieses Level hast du schon.
level-unproved = Dieses Level wurde nicht installiert, weil sein Beweis es nicht löst.
level-unreadable = Dieses Level ist nicht lesbar: { $reason }
level-code-cut = Der Code dieses Levels ist abgeschnitten oder beschädigt. Lass es dir als Datei geben.
share = Teilen
player-name = Dein Name für die Rangliste
share-replay = Replay speichern
share-film = Als GIF speichern
board-title = Rangliste und Replays
board-of = Rangliste: { $level }
ranking-cost = Am billigsten
ranking-unbroken = Am billigsten ohne Bruch
ranking-load = Geringste Last
board-waiting = Replays werden geprüft: noch { $count }
board-empty = Hier kam noch niemand hinüber. Gewinn, drück auf Teilen und speichere das Replay.
board-figures = Last { NUMBER($load, style: "percent") } %, Brüche: { $broken }
board-folder-caption = Replays werden aus { $folder } gelesen. Teil den Ordner mit Freunden, wie du magst. { $trouble }
board-folder = Anderer Ordner
board-too-many = Nur { $most } seiner Dateien werden gelesen.
replay-path = Pfad eines Replays, oder zieh eins aufs Fenster
watch = Ansehen
take-design = Darauf aufbauen
replay-unreadable = Dieses Replay lässt sich nicht öffnen. { $reason }
replay-other-rules = { $earlier ->
    [true] Es entstand unter früheren Regeln und läuft nach diesen.
   *[false] Es entstand unter anderen Regeln und kann anders enden.
}
replay-today = Nach heutigen Regeln: { $result }
replay-guest = Es bringt sein eigenes Level mit.
apart-caption = Diese zählen nicht
apart-unreadable = Es ist unbrauchbar. Zeile { $reason }
apart-crashed = Beim Prüfen trat in Skewback ein interner Fehler auf.
apart-other-rules = Es entstand unter einer anderen Version der Regeln.
apart-unknown-level = Sein Level ist nicht installiert.
apart-other-level = Sein Level oder seine Materialien weichen von den echten ab.
apart-differs = Neu simuliert liefert es nicht das angegebene Ergebnis.
apart-fails-today = Es gewann nach früheren Regeln, doch nach den heutigen versagt seine Brücke.
apart-over-budget = Seine Brücke liegt über dem Budget.
apart-failed = Seine Überfahrt scheitert.
site-new = Neues Level
site-edit = { $own ->
    [true] Level bearbeiten
   *[false] Kopie des Levels bearbeiten
}
site-play = Spielen
site-rules = Name, Budget, Material
site-hint = { $tool ->
    [move] Zieh an einem Griff oder füg etwas hinzu. Alles wird gespeichert.
   *[other] Klick dorthin, wo es hinsoll.
}
site-move = Bewegen
site-ground = Boden
site-anchor = Anker
site-joint = Knoten
site-water = Wasser
site-zone = Zone
site-rock = Fels
site-vehicle = Fahrzeug
site-boat = Boot
site-load = Last
site-block = Brocken
site-checkpoint = Checkpoint
site-aircraft = Fluggerät
site-panel = Alle Eigenschaften
site-back = Zurück
site-append = Neu
site-choose = Nächste Option
site-items = Einzeln
site-remove = Löschen
site-next-vehicle = Anderer Typ
site-ridden = Gesteuert
site-at = Bei { $seconds } s
site-name = Name des Levels
site-goal = Die Aufgabe, in einer Zeile
site-par = Deinen Rekord, { $cost }, als Ziel setzen
site-sandbox = Alle Materialien, kein Budget
site-free = Spieler dürfen Knoten setzen
site-materials = Verfügbares Material
site-biome = Landschaft
site-refused = Das Level bleibt, wie es war: { $reason }.
site-file = Jede Änderung wird in { $file } gespeichert
level-gone = Die Datei von „{ $level }“ ist verschwunden.
site-changed = Die Datei wurde inzwischen anderswo bearbeitet, daher lässt sich das nicht zurücknehmen.
solution-fails = Die Lösung dieses Levels gewinnt nicht mehr. Gewinn es erneut, um eine neue zu sichern.
solution-saved = Als Lösung dieses Levels gesichert.
content-biome-none = Standard
content-biome-alpine = Alpen
content-biome-snow = Schnee
content-biome-night = Nacht
content-biome-morning = Morgen
content-biome-dusk = Abend
content-biome-canyon = Canyon
content-biome-autumn = Herbst
content-biome-harbour = Hafen
content-biome-storm = Sturm
content-biome-estuary = Flussmündung
content-biome-meadow = Wiese
content-biome-mist = Nebel
content-biome-tropic = Tropen
content-biome-moon = Mond

## Modding

content-errors = { $count ->
    [one] Ein Fehler in den Inhalten.
   *[other] { $count } Fehler in den Inhalten.
} Das Spiel läuft solange ohne diese Änderungen.
content-warnings = { $count ->
    [one] Eine Warnung
   *[other] { $count } Warnungen
}
rescued = Eingebaute Oberfläche. F10 holt deine Mods zurück.
inspector-hint = Zeig auf einen Teil der Oberfläche.
inspector-box = { $kind } der Größe { $size } bei { $corner }, aus { $place }
inspector-overridden = Eine spätere Zeile überschreibt diese.
frame-time = { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1) } ms pro Frame, { $calls } Draw Calls
frame-plain = Ein Teil der Kulisse entfällt

## Der Ingenieur

engineer-name = Der Ingenieur (Computer)
engineer-working = Der Ingenieur untersucht das Level…
engineer-stop = Anhalten
engineer-stumped = Der Ingenieur hat keine Brücke gefunden, die hier gewinnt. Vielleicht du.
engineer-fails = Dieser Entwurf gewinnt das Level nicht.
engineer-sentence = { $form ->
    [nothing] Versuch es ganz ohne Brücke.
    [warren] Versuch ein Zickzack aus Dreiecken über der Straße, mit verbundenen Spitzen.
    [pratt] Versuch ein Fachwerk über der Straße, mit Pfosten und einer Diagonale je Feld.
    [bowstring] Versuch einen Bogen über der Straße, in der Mitte am höchsten und mit ihr verstrebt.
    [underslung] Versuch ein Fachwerk unter der Straße, in der Mitte am tiefsten. Unten wird es nur gezogen.
    [arch] Schlag einen Bogen zwischen den tiefen Ankern und stell die Straße darauf.
    [propped] Stütz die Straße von den Ankern darunter und versteif den Rest mit Dreiecken.
    [stayed] Halt die Straße mit geraden Seilen von hoch oben.
    [suspended] Häng ein Kabel über die Lücke und die Straße daran.
    [girder] Lass einen geschweißten Träger durch seine Steifigkeit tragen.
    [trestle] Setz Pfähle in die Lücke und spann von einem zum nächsten.
    [bascule] Bau steife Klappen mit Gelenk am Ufer, die Maschinen hochschwenken.
    [lift] Bau ein steifes Feld, das Maschinen an beiden Enden heben.
    [ties] Wenige Stäbe zwischen den richtigen Knoten genügen. Sieh, was sich zuerst bewegt, und halt es.
   *[other] Es braucht keine Lehrbuchform. Versteif die Straße mit Dreiecken bis zu den Ankern.
} Der Ingenieur nähme: { $materials }.
engineer-form = { $form ->
    [nothing] Keine Brücke
    [warren] Strebenfachwerk
    [pratt] Pfostenfachwerk
    [bowstring] Stabbogen
    [underslung] Unterspannt
    [arch] Bogen
    [propped] Sprengwerk
    [stayed] Schrägseil
    [suspended] Hängebrücke
    [girder] Träger
    [trestle] Jochbrücke
    [bascule] Klappbrücke
    [lift] Hubbrücke
    [ties] Zugbänder
   *[other] Tragwerk
}
engineer-ghosts = { $count ->
    [0] Du hast alles gebaut, was er gezeigt hat.
   *[other] Er schlägt die gestrichelten Stäbe vor: { $materials }.
}
engineer-members = Nächste Stäbe zeigen
engineer-next = { $step ->
    [0] Den Ingenieur fragen
    [1] { engineer-members }
    [2] Ganze Brücke zeigen
   *[3] Statt meiner bauen
}
engineer-place = Für mich bauen
engineer-no-room = Für manche ist neben deinen Stäben kein Platz. Lösch, was im Weg ist.
slot-before-hint = vor dem Hinweis
engineer-own = Das ist der eigene Entwurf des Ingenieurs.
engineer-comparison = Der Ingenieur (Computer) baute sie für { $mark }. { $all ->
    [true] Deine unterbietet alle seine Entwürfe.
   *[false] { $dearer ->
        [0] { $tied ->
            [true] Deine zieht gleich.
           *[false] Deine liegt nicht darunter.
        }
       *[other] Deine unterbietet { $dearer } seiner { $count } Entwürfe.
    }
}
engineer-put-away = Hinweis weglegen
engineer-price = Eine Brücke, die seinen Stäben folgt, gilt als unterstützt. Sie bringt Sterne, aber keine Medaille.
engineer-mark = Der Ingenieur, also der Computer, hat das für { $value } gebaut. Unterbiete ihn ohne seine Hilfe für eine Medaille.
engineer-designs = Vergleichen
engineer-title = Die Entwürfe des Ingenieurs
engineer-caption = Sie stammen vom Computer, nicht von anderen Spielern. Wer einen ansieht und nachbaut, dessen Ergebnis gilt als unterstützt.
engineer-yours = Deine beste
engineer-yours-helped = Deine beste, mit Hilfe
engineer-you = Du
engineer-figures = { $cost } · { $members } { $members ->
    [one] Stab
   *[other] Stäbe
}
result-medal = Medaille des Ingenieurs
result-helped = Mit Hilfe des Ingenieurs gebaut
best-helped = Bestwert: { $cost }, mit Hilfe
trim-title = Brücke verschlanken
trim-tip = Der Ingenieur sucht, was wegfallen oder billiger sein kann. Findet er etwas, gelten spätere Ergebnisse dieser Brücke als unterstützt.
trim-working = Jeder Stab wird erprobt…
trim-untested = Nur eine Brücke, die gerade gehalten hat, lässt sich verschlanken.
trim-nothing = Kein Stab kann wegfallen oder billiger sein, ohne einen Stern oder die Brücke zu kosten. Versuch eine andere Form.
trim-more = Vielleicht geht mehr. Teste und verschlanke erneut.
trim-apply = Verschlanken, spart { $saving }
trim-apply-tip = Sie wurde mit all diesen Änderungen getestet. Du kannst sie zurücknehmen.
trim-remove = { $material } kann weg
trim-change = { $material } → { $instead }
trim-why-idle = Der Stab trägt fast nichts.
trim-why-spare = Er ist zu { NUMBER($load, style: "percent") } % belastet; das können andere übernehmen.
trim-why-pulled = Er wird gezogen, und das kann ein Seil.
trim-why-strong = Er ist zu { NUMBER($load, style: "percent") } % belastet, und die Brücke hält mit weniger.
audit-line = { $state ->
    [off] Nicht geprüft
    [dear] Seine billigste Brücke kostet { $cost }, über dem Budget.
    [stumped] Der Ingenieur fand keine Brücke, die hält.
   *[winnable] { $cost ->
        [0] {""}
       *[other] Der Ingenieur gewinnt für { $cost }.{" "}
    }{ $bypasses ->
        [0] Kein Trick gefunden.
       *[other] Das gewinnt zu billig:
    }
}
audit-working = Der Ingenieur spielt gegen das Level…
audit-start = Prüfen
audit-par = Ziel auf { $par } setzen
audit-budget = Budget auf { $budget }, Ziel auf { $par }
audit-bypass = { $name } · { $cost }
audit-trick = { $kind ->
    [nothing] Keine Brücke
    [one-member] Ein Stab
    [hammock] Hängematte
    [bare-arc] Nackter Bogen
    [hump] Buckel
    [ramp] Rampe
    [plain-truss] Schlichtes Fachwerk
    [without-material] Ohne { $without }
   *[other] Weit unter dem Ziel
}
daily-title = { $streak ->
    [0] Tagesbrücke
   *[other] Tagesbrücke · Serie { $streak }
}
daily-name = Tag { $date }
daily-twist = { $twist ->
    [gale] Komm im Sturm hinüber
    [flood] Komm hinüber, während der Fluss steigt
    [quake] Komm hinüber, während die Erde bebt
    [boat] Lass dem Schlepper Platz
    [ceiling] Bau nichts über der Straße
    [channel] Halt die Fahrrinne frei
    [shortage] Holz ist knapp
    [stiff] Die Straße darf kaum durchhängen
    [oncoming] Verkehr kommt von beiden Ufern
    [heavy] Trag den Panzer
    [overhang] Das andere Ufer hat keinen Anker
   *[other] Bring den Verkehr hinüber
}
daily-making = Der Ingenieur prüft das heutige Level…
daily-failed = Das heutige Level konnte nicht erzeugt werden.
daily-streak = { $streak ->
    [one] Komm morgen wieder, damit die Serie weitergeht.
   *[other] { $streak } Tage in Folge
}
daily-copy = Ergebnis kopieren
daily-copied = Dein Ergebnis ist in der Zwischenablage.
daily-result = Skewback { $date } { $stars } { $cost } (Ziel { $par }) · { $standing ->
    [helped] mit Hilfe
    [medal] Ingenieur geschlagen
   *[own] ohne Hilfe
} · Serie { $streak }
needs = { $medals ->
    [0] Braucht { $stars } Sterne
   *[other] { $stars ->
        [0] Braucht { $medals } Medaillen
       *[other] Braucht { $stars } Sterne und { $medals } Medaillen
    }
}
map-next = { $stars ->
    [0] Weiter: { $level }
    [3] Aufgabe: { $level }
   *[other] Verbessern: { $level }
}
map-totals = Sterne: { $stars } · Medaillen: { $medals }
map-suggested = Als Nächstes empfohlen
map-challenge = Aufgabe gelöst
notebook-title = Notizbuch
paints-title = Fahrzeuglack
paint-none = Originalfarben
idea-unmet = Gewinne „{ $level }“
idea-none = Jede Idee wird hier notiert, sobald ihr Level gewonnen ist.
result-idea = Notiert: { $idea }
result-opened = Verdient: { $names }
content-paint-sky = Himmelblau
content-paint-racing = Renngrün
content-paint-tangerine = Mandarine
content-paint-plum = Pflaume
content-paint-flamingo = Flamingo
content-paint-midnight = Mitternacht
content-paint-silver = Silber
content-paint-gold = Gold
content-idea-one-triangle = Dreiecke
content-idea-hanging-point = Zug und Druck
content-idea-first-timber = Das Fachwerk
content-idea-long-legs = Knicken
content-idea-overhang = Der Kragarm
content-idea-one-mast = Schrägseile
content-idea-suspension = Das Tragkabel
content-idea-first-arch = Der Bogen
content-idea-keystone = Die Stützlinie
content-idea-drawbridge = Die Klappe
content-idea-gale = Der Sog
content-idea-flat-out = Biegung
content-idea-frost-heave = Das Gelenk
content-idea-wet-feet = Gründungen
content-idea-eggs = Die sanfte Kurve
content-idea-catch = Federn
content-idea-going-up = Die fahrende Fahrbahn
content-idea-double-deck = Doppelter Nutzen
content-idea-millennium-bridge = Resonanz
content-idea-piano = Das Parallelogramm
content-lesson-one-triangle = Vier Stäbe klappen zusammen, drei nicht. Ein Rahmen aus Dreiecken verformt sich nur so weit, wie sich seine Stäbe dehnen.
content-lesson-hanging-point = Jeder Stab wird gezogen oder gedrückt. Was nur gezogen wird, darf dünn und billig sein.
content-lesson-first-timber = Ein Gurt wird gedrückt, der andere gezogen, und ein Zickzack hält sie auseinander. Doppelte Höhe halbiert ihre Kraft.
content-lesson-long-legs = Eine schlanke Strebe weicht aus, lange bevor sie zerdrückt wird. Halb so lang trägt sie das Vierfache.
content-lesson-overhang = Ein einseitig gehaltener Arm wird oben gezogen und unten gedrückt, am stärksten an der Wurzel.
content-lesson-one-mast = Ein Schrägseil hält die Fahrbahn und zieht sie zum Mast. Je flacher es liegt, desto stärker muss es ziehen.
content-lesson-suspension = Ein Kabel nimmt die Form seiner Last an. Das macht es leicht, doch es gibt unter allem nach, was fährt.
content-lesson-first-arch = Ein Bogen ist eine umgedrehte Kette und wird nur gedrückt. Seine Füße schieben nach außen, umso stärker, je flacher er ist.
content-lesson-keystone = Der Druck nimmt einen Weg durch die Steine. Wo er ihren Rand berührt, öffnet sich ein Gelenk, und mit vieren kann der Bogen fallen.
content-lesson-drawbridge = Ein Feld, das sich öffnet, muss in sich steif sein. Nah am Gelenk bewegt eine Maschine es weiter und braucht mehr Kraft.
content-lesson-gale = Wind hebt ebenso, wie er drückt. Eine Fahrbahn, die nur hängt, muss auch niedergehalten werden.
content-lesson-flat-out = Ein Träger ist ein Fachwerk im Kleinen: Ein Flansch wird gedrückt, der andere gezogen. Doppelte Spannweite verdoppelt das Moment eines Fahrzeugs.
content-lesson-frost-heave = Ein Gelenk überträgt Kraft, aber keine Biegung. Mit gerade genug davon spürt eine Brücke nicht, dass ihre Lager wandern.
content-lesson-wet-feet = Ein Pfeiler halbiert die Spannweite und viertelt die Biegung aus Eigengewicht. Das Flussbett entscheidet, wo er sich lohnt.
content-lesson-eggs = Fracht spürt den Wechsel der Neigung, nicht die Neigung selbst. Verteil ihn über die Strecke.
content-lesson-catch = Ein Stoß ist Energie, und Energie ist Kraft mal Weg. Was zehnmal so weit nachgibt, braucht ein Zehntel der Kraft.
content-lesson-going-up = Eine Fahrbahn muss nicht beide Ufer zugleich berühren. Sie kann den Verkehr vom einen zum anderen tragen.
content-lesson-double-deck = Ein Teil, das ohnehin da sein muss, trägt umsonst mit. Mach Fahrbahnen zu Gurten.
content-lesson-millennium-bridge = Kleine Stöße im Eigentakt einer Brücke schaukeln sich auf. Ein Dämpfer macht aus jeder Schwingung Wärme.
content-lesson-piano = Zwei gleiche, parallele Arme führen eine Plattform im Bogen, ohne sie je zu neigen.
content-challenge-first-timber-below = Nichts über der Fahrbahn bauen
content-challenge-long-legs-no-wood = Ohne Holz
content-challenge-stepping-stone-below = Nichts über der Fahrbahn bauen
content-challenge-overhang-timber = Nur Holz und einfache Fahrbahn
content-challenge-uphill-low = Nicht höher als das hohe Ufer bauen
content-challenge-rush-hour-below = Nichts über der Fahrbahn bauen
content-challenge-rope-walk-no-rope = Ohne Seil
content-challenge-underbelly-no-rope = Ohne Seil
content-challenge-own-masts-no-rope = Ohne Seil
content-challenge-harp-no-cable = Ohne Stahlseil
content-challenge-suspension-stiff = Durchhang unter 0,6 m
content-challenge-first-arch-no-stone = Ohne Stein
content-challenge-old-arch-short = Kein Stab länger als 2 m
content-challenge-keystone-one-tie = Mit einem einzigen Zugband
content-challenge-low-arch-no-wood = Ohne Holz
content-challenge-viaduct-no-wood = Ohne Holz
content-challenge-rockfall-cliff = Nur an der Felswand befestigt
content-challenge-headroom-few = Höchstens 20 Stäbe
content-challenge-ram-lift-below = Nichts über der Fahrbahn bauen
content-challenge-lift-bridge-one-winch = Mit nur einer Winde
content-challenge-the-leap-no-wood = Ohne Holz
content-challenge-high-water-few = Höchstens 30 Stäbe
content-challenge-gale-few = Höchstens 24 Stäbe
content-challenge-tremor-no-steel = Ohne Stahl
content-challenge-spring-melt-above = Nichts unter der Fahrbahn bauen
content-challenge-the-strait-stiff = Durchhang unter 0,08 m
content-challenge-the-ruin-no-cable = Ohne Stahlseil
content-challenge-flat-out-no-girder = Ohne Träger
content-challenge-two-arms-no-heavy-road = Ohne schwere Fahrbahn
content-challenge-frost-heave-less-girder = Höchstens 17 m Träger
content-challenge-wet-feet-below = Nichts über der Fahrbahn bauen
content-challenge-knock-knees-less-girder = Höchstens 24 m Träger
content-challenge-goods-train-less-girder = Höchstens 25 m Träger
content-challenge-eggs-above = Nichts unter der Fahrbahn bauen
content-challenge-soft-landing-firm = Durchhang unter 0,25 m
content-challenge-catch-one-spring = Mit nur einer Feder
content-challenge-diving-board-few = Höchstens 15 Stäbe
content-challenge-sorter-underneath = Die Feder nach unten
content-challenge-where-it-parts-one-leaf = Eine lange Klappe, ohne Stütze
content-challenge-mind-the-balloon-no-winch = Ohne Winde
content-challenge-going-up-less-winch = Höchstens 17 m Winde
content-challenge-two-floors-below = Nichts über der Fahrbahn bauen
content-challenge-take-turns-less-winch = Höchstens 13 m Winde
content-challenge-transporter-less-winch = Höchstens 33 m Winde
content-challenge-high-road-few = Höchstens 23 Stäbe
content-challenge-double-deck-short = Kein Stab länger als 2,9 m
content-challenge-two-into-one-few = Höchstens 21 Stäbe
content-challenge-dead-end-no-cable = Ohne Stahlseil
content-challenge-switchback-no-steel = Ohne Stahl
content-challenge-scissors-low = Nicht höher als das hohe Ufer bauen
content-challenge-gently-down-few = Höchstens 12 Stäbe
content-challenge-pont-du-gard-no-stone = Ohne Stein
content-challenge-iron-bridge-few = Höchstens 26 Stäbe
content-challenge-tower-bridge-no-rope = Ohne Seil
content-challenge-salginatobel-less-concrete = Höchstens 45 m Beton
content-challenge-millennium-bridge-softer = Kein Stoß über 0,15 g
content-challenge-matchsticks-below = Nichts über der Fahrbahn bauen
content-challenge-tank-trap-below = Nichts über der Fahrbahn bauen
content-challenge-getaway-less-winch = Höchstens 5 m Winde
content-challenge-leapfrog-easy = Nichts über 60 % belasten
content-challenge-ice-cream-low = Nicht höher als 1,5 m bauen
content-challenge-piano-few = Höchstens 12 Stäbe
content-challenge-moon-hop-no-wood = Ohne Holz
content-challenge-perfect-balance-above = Nichts unter der Fahrbahn bauen
content-challenge-heavy-world-low = Nicht höher als das hohe Ufer bauen
content-challenge-paternoster-less-winch = Höchstens 13 m Winde
content-challenge-meteor-shower-low = Nicht höher als 2,5 m bauen
content-challenge-grand-central-no-heavy-road = Ohne schwere Fahrbahn
content-challenge-hill-ride-quick = In unter 12 s ankommen
content-challenge-forth-bridge-no-cable = Ohne Stahlseil
content-challenge-one-mast-four-cables = Höchstens vier Stahlseile
content-challenge-drawbridge-one-winch = Mit nur einer Winde
content-challenge-own-two-wheels-hammock = Hängematte: zwei Seile, kein Holz
content-require-frost-heave-1 = Kein Träger wird über seine Festigkeit gebogen
content-require-catch-1 = Nichts bricht
content-require-millennium-bridge-1 = Niemand spürt mehr als 0,3 g
content-require-matchsticks-1 = Kein Stab länger als 1,5 m
content-require-tank-trap-1 = Der Panzer geht baden
content-require-getaway-1 = Das Fluchtauto nimmt ein Bad
content-require-getaway-2 = Nichts bricht
content-require-wet-feet-1 = Der Grund ist Schlick: Setz mindestens 2,5 m Pfahl
content-require-goods-train-1 = Der Grund ist Schlick: Setz mindestens 7 m Pfahl
content-story-pont-du-gard = Die Römer bauten ihn im ersten Jahrhundert, drei Bogenreihen von fast 49 m Höhe, um Wasser nach Nîmes zu leiten. Auf ganzer Länge fällt die Rinne um etwa 2,5 cm.
content-story-iron-bridge = 1779 über dem Severn errichtet, war sie die erste große Brücke aus Gusseisen, und ihr einziger Bogen ließ den Kähnen freie Fahrt. Ihre Teile sind wie Zimmerwerk gefügt, mit Schwalbenschwänzen und Keilen.
content-story-forth-bridge = 1890 eröffnet, trägt sie Züge über zwei Felder von 521 m, auf stählernen Auslegern, die sich über den Pfeilern die Waage halten. Sie wurde so wuchtig, weil die Tay-Brücke 1879 im Sturm eingestürzt war.
content-story-tower-bridge = Die Tower Bridge öffnete 1894, mit zwei Klappen, die Druckwasser hob, damit Schiffe weiter in Londons Hafen kamen. Über ihre hohen Stege konnte man währenddessen gehen.
content-story-salginatobel = Robert Maillarts Brücke von 1930 überspannt 90 m eines Schweizer Tobels mit einem Dreigelenkbogen aus Beton. Sie wurde gewählt, weil sein Angebot das günstigste war.
content-story-millennium-bridge = Londons Millennium Bridge öffnete am 10. Juni 2000 und schloss zwei Tage später, weil die Menge sie seitlich schwanken ließ. 2002 öffnete sie wieder, von Dämpfern beruhigt.
content-event-tank-trap-1 = Da kommt der Panzer
paint-earned = Lack { $name }
medals-about = Eine Medaille gibt es, wenn du die Marke des Ingenieurs neben dem Par ohne Hilfe unterbietest.
key-command = Cmd
key-option = Wahl
clipboard-failed = Kopieren fehlgeschlagen: { $cause }

## Geräte und Dateien

controls-keyboard = Tastatur
controls-gamepad = Gamepad
controls-change = Ändern
controls-note = Wähl eine Taste, um sie zu ändern.
controls-reset = Zurücksetzen
controls-sticks = Der linke Stick bewegt den Cursor, im Test die Sicht. Der rechte zoomt. Setz beide Enden eines Stabs, oder halt den Knopf und zieh.
rebind-ask = { $page ->
    [gamepad] Drück den Knopf, der { $key } ersetzen soll. Derselbe lässt es so.
   *[keyboard] Drück die Taste, die { $key } ersetzen soll. Esc bricht ab.
}
rebind-cancel = So lassen
rebind-refused = Diese Taste ist nicht verfügbar.
rebind-swapped = Sie war belegt, daher ändert sich auch: { $others }
hint-gamepad = Beweg den Cursor mit Stick oder Steuerkreuz und setz beide Enden eines Stabs.
help-touch = Mit dem Finger
help-touch-text = Eine Lupe zeigt, was dein Finger verdeckt. Tipp den letzten Knoten noch einmal an, um loszulassen. Halt einen Knopf, um zu sehen, was er tut.
pad-use = Anwenden
pad-drag = Halten und ziehen
pad-play = Weiter
pad-step = Nächster
rebind-done = Erledigt.
rebind-usual = Die übliche nehmen
pad-place = Setzen
pad-let-go = Loslassen
pad-back = Zurück
pad-choose = Wählen
pad-adjust = Einstellen
pad-type = Schreiben
pad-tools = Werkzeug
pad-material = Material
pad-buttons = Knöpfe
pad-menu = Menü
pad-fit = Level ins Fenster einpassen
pad-pause = Pause
pad-speed = Tempo
pad-probe = Stäbe
pad-gauge = Lasten
pad-ride = Bremsen, treten, spurten
pad-draw = Zeichnen
pad-arc = Bogen
pad-move = Knoten verschieben
pad-select = Auswählen
pad-erase = Radierer
pad-change = Material ändern
pad-hinge = Gelenk
pad-split = Knoten trennen
pad-mirror = Spiegel
pad-snap = Einrasten
pad-preview = Nächste Phase zeigen
screen-letters = 1234567890-. qwertzuiopü/ asdfghjklöäß yxcvbnm,!?&_
screen-symbols = 1234567890-. +*=<>%#@$€£¥ /\|~:;"'()[] ,!?&_^°éàöüñ
screen-symbols-tip = Zeichen
screen-clear = Alles löschen
cursor-place = { $on ->
    [anchor] Anker bei { cursor-figures }{ cursor-members }
    [joint] Knoten bei { cursor-figures }{ cursor-members }
   *[nothing] { cursor-figures }
}
cursor-figures = { NUMBER($x, maximumFractionDigits: 2) }; { NUMBER($y, maximumFractionDigits: 2) }
cursor-members = { $members ->
    [0] {""}
    [one] {" "}· ein Stab
   *[other] {" "}· { $members } Stäbe
}
browse = Durchsuchen…
level-browse = Leveldatei öffnen
choose-replay = Eine Aufzeichnung
choose-level = Ein geteiltes Level
choose-mod = Ein Mod als Zip
choose-failed = Dieser Desktop hat keinen Dateidialog. Installier zenity oder tipp den Pfad ein.
associate = Aufzeichnungen per Doppelklick
associated = Aufzeichnungen (.skreplay) und geteilte Level (.skl) öffnen sich jetzt in diesem Skewback.
associate-failed = Das ließ sich nicht einrichten: { $cause }
replay-own-par = Ihre Sterne und Aufgaben folgen dem Par und den Zielen, die sie mitbringt; nichts belegt diese.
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
