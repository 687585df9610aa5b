game-name = MOONRAIL
game-motto = One sixth g. A long way down.
test = Go
back-to-build = Abort
levels-title = Survey chart
content-chapter-0 = Moonrail
scene-quake = Moonquake { NUMBER($value, maximumFractionDigits: 2) } g
result-won = Crossing confirmed
result-lost = Crossing failed

moonrail-bill = MANIFEST
moonrail-bill-empty = Nothing drawn from stores
moonrail-spending = OUTLAY, LAST MINUTE
moonrail-strain = STRAIN
moonrail-ring = Dial of materials
