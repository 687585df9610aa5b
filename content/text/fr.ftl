language-name = Français
number-group = {"\u00A0"}
number-decimal = ,
number = { $value }
metres = { NUMBER($value, minimumFractionDigits: 2) } m
percent = { NUMBER($value, style: "percent") } %
seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
close = Fermer
tooltip-with-key = { $text }  [{ $key }]
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-delete = Suppr

## Noms venant des fichiers de contenu

content-level-short-span = Petite portée
content-level-wide-gorge = La grande gorge
content-level-the-pier = La pile
content-goal-short-span = Menez la voiture au drapeau
content-goal-wide-gorge = Menez le fourgon au drapeau
content-goal-the-pier = Menez le camion au drapeau
content-material-beam = Poutre
content-material-cable = Câble
content-theme-default = Par défaut
content-theme-high-contrast = Contraste élevé
content-theme-light = Clair

## Construction

cost = Coût
cost-of-budget = { $cost } / { $budget }
par = Construisez pour { $par } au plus et gagnez la deuxième étoile
best-result = Record : { $cost }, flèche de { NUMBER($sag, minimumFractionDigits: 2) } m
price = { $price } / m
material-tip = { $cable ->
        [true] Tire, mais se détend quand on le pousse.
       *[false] Tire et pousse.
    } Jusqu’à { $longest } m.  [{ $number }]
hint-first-member = Glissez d’un nœud à l’autre. Posez la route sur les pointillés, puis renforcez-la de triangles.
ghost-cost = { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1) } m   +{ $cost }
undo = Annuler
redo = Rétablir
clear = Effacer le pont
test = Tester
test-tip = Faire passer les véhicules
replay = Revoir
replay-tip = Reconstruire et tester à nouveau d’après l’enregistrement
set-aside = { $count ->
        [one] Une barre ne convient plus à ce niveau : elle est mise de côté.
       *[other] { $count } barres ne conviennent plus à ce niveau : elles sont mises de côté.
    } { $reason }
scene-span = { $value } m
scene-mass = { $value } t
scene-sag-limit = Flèche maximale { $value } m

refused = Ce n’est pas permis ici.
refused-same-joint = Une barre relie deux nœuds différents.
refused-no-joint = Ce niveau n’a pas de nœud { $joint }.
refused-free-joint = Ce niveau n’admet que ses propres nœuds.
refused-material = Ce niveau ne propose pas { $material }.
refused-already-there = Il y a déjà une barre ici.
refused-too-long = Trop long : { $length } m, pour { $longest } m au plus.
refused-over-budget = Hors budget : elle coûte { $cost }, et il reste { $left }.
refused-no-member = Il n’y a pas de barre ici.
refused-undo = Il n’y a rien à annuler.
refused-redo = Il n’y a rien à rétablir.
refused-ride = Il n’y a rien à conduire dans ce niveau.
refused-running = Un test est en cours.
refused-physics = Ce pont ne peut pas être simulé : { $reason }.

## Test

peak-load = Charge max.
load-tip = La charge de la barre la plus sollicitée. Elle casse à la ligne pointillée.
back-to-build = Construire
replaying = Reprise
result-won = Traversée réussie !
result-lost = Pas cette fois
new-best = Nouveau record
sag = Flèche
broken = Ruptures
next-level = Niveau suivant
stars-tip = Une étoile pour traverser, deux pour un coût de { $par } au plus, trois si la charge reste aussi sous { NUMBER($load, style: "percent") } %.
verdict-crossed = Le pont a porté ses véhicules jusqu’à l’autre rive.
verdict-fell = Le véhicule est tombé.
verdict-stuck = Le véhicule est resté bloqué.
verdict-sagged = La route a fléchi au-delà de sa limite de { $limit } m.
verdict-out-of-time = Le délai de { $limit } s est écoulé.
verdict-failed = La traversée a échoué.
verdict-unfinished = Le test a été arrêté avant la fin.
first-break-pulled = La première barre a cédé en traction après { NUMBER($seconds, maximumFractionDigits: 1) } s, sous { NUMBER($force, maximumFractionDigits: 1) } kN pour une limite de { $limit } kN.
first-break-crushed = La première barre a cédé en compression après { NUMBER($seconds, maximumFractionDigits: 1) } s, sous { NUMBER($force, maximumFractionDigits: 1) } kN pour une limite de { $limit } kN.
result-figures = Coût { $cost }, flèche maximale { NUMBER($sag, minimumFractionDigits: 2) } m, charge maximale { NUMBER($load, style: "percent") } %, { $broken ->
        [0] aucune rupture.
        [one] une barre rompue.
       *[other] { $broken } barres rompues.
    }
replay-same = La reprise est identique, au bit près.
replay-differs = La reprise diffère de l’enregistrement.

## Fenêtres

levels-title = Choisissez un site
level-search = Rechercher
level-budget = Budget { $budget }
level-best = Budget { $budget } · record { $best }
settings-title = Réglages
theme = Thème
language = Langue
ui-scale = Taille de l’interface : { NUMBER($scale, style: "percent") } %
high-contrast = Contraste élevé
reduced-motion = Animations réduites
safe-gauge = Couleurs adaptées au daltonisme
content-folder = Vos mods vont dans ce dossier et s’affichent dès l’enregistrement
quit = Quitter
quit-question = Vos records sont enregistrés, mais pas les ponts en cours.
keep-playing = Continuer
help-title = Comment jouer
help-build = Construire
help-build-text = Glissez d’un nœud à un autre, ou cliquez sur l’un puis l’autre. Un clic droit efface une barre. Les poutres poussent et tirent ; les câbles, moitié moins chers, ne font que tirer.
help-test = Tester
help-test-text = Appuyez sur Tester ou sur Espace. Les barres changent de couleur avec leur charge, se rayent près de leur limite et cassent au-delà. La route ne doit pas fléchir sous sa ligne.
help-view = Se déplacer
help-view-text = Faites glisser le fond pour vous déplacer, et défiler pour zoomer. F recadre le niveau.
help-keys = Au clavier
help-keys-text = Les flèches vont de nœud en nœud, Entrée commence ou termine une barre, Échap la lâche et Suppr l’efface. Tab mène aux boutons, Échap en revient.
save-failed = Impossible d’enregistrer { $file } : { $cause }
save-damaged = Une sauvegarde était endommagée : elle est mise de côté sous { $file }.
save-newer = { $file } vient d’un Skewback plus récent : il reste tel quel et rien n’y est enregistré.

## Mods

content-errors = { $count ->
        [one] Une erreur dans le contenu.
       *[other] { $count } erreurs dans le contenu.
    } La dernière version correcte reste active.
content-warnings = { $count ->
        [one] Un avertissement
       *[other] { $count } avertissements
    }
rescued = Interface d’origine. F10 rétablit vos mods.
inspector-hint = Pointez un élément de l’interface.
inspector-box = { $kind } de taille { $size } en { $corner }, défini dans { $place }
inspector-overridden = Une ligne ultérieure remplace celle-ci.
