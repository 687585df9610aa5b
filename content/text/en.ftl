### English, which also stands in for whatever another language leaves out.

language-name = English
number-group = ,
number-decimal = .
number = { $value }
metres = { NUMBER($value, minimumFractionDigits: 2) } m
percent = { NUMBER($value, style: "percent") }%
seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
close = Close
tooltip-with-key = { $text }  [{ $key }]
key-space = Space
key-enter = Enter
key-escape = Esc
key-delete = Delete

## Building

cost = Cost
cost-of-budget = { $cost } / { $budget }
par = Build for { $par } or less to earn the second star
best-result = Best: { $cost }, with { NUMBER($sag, minimumFractionDigits: 2) } m of sag
price = { $price } / m
material-tip = { $cable ->
        [true] Pulls, but goes slack when pushed.
       *[false] Pulls and pushes.
    } Up to { $longest } m long.  [{ $number }]
hint-first-member = Drag from joint to joint. Lay the road along the dashes, then brace it with triangles.
ghost-cost = { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1) } m   +{ $cost }
undo = Undo
redo = Redo
clear = Clear the bridge
test = Test
test-tip = Send the traffic across
replay = Replay
replay-tip = Build and test it again from the recording
set-aside = { $count ->
        [one] One member no longer fits this level, and is set aside.
       *[other] { $count } members no longer fit this level, and are set aside.
    } { $reason }
scene-span = { $value } m
scene-mass = { $value } t
scene-sag-limit = Sag limit { $value } m

refused = That is not allowed here.
refused-same-joint = A member needs two different joints.
refused-no-joint = This level has no joint { $joint }.
refused-free-joint = This level allows only its own joints.
refused-material = This level does not offer { $material }.
refused-already-there = There is a member here already.
refused-too-long = Too long: { $length } m, and the longest is { $longest } m.
refused-over-budget = Over budget: it costs { $cost }, and { $left } is left.
refused-no-member = There is no member there.
refused-undo = There is nothing to undo.
refused-redo = There is nothing to redo.
refused-ride = There is nothing to ride in this level.
refused-running = A test is under way.
refused-physics = This bridge cannot be simulated: { $reason }.

## Testing

peak-load = Peak load
load-tip = The load on the hardest-worked member. It breaks at the dashed line.
back-to-build = Back to build
replaying = Replay
result-won = Across!
result-lost = Not this time
new-best = New best
sag = Sag
broken = Broken
next-level = Next level
stars-tip = One star for crossing, two for a cost of { $par } or less, and three for also keeping the load under { NUMBER($load, style: "percent") }%.
verdict-crossed = The bridge carried its traffic across.
verdict-fell = The vehicle fell.
verdict-stuck = The vehicle got stuck.
verdict-sagged = The road sagged past its limit of { $limit } m.
verdict-out-of-time = The { $limit } seconds ran out.
verdict-failed = The crossing failed.
verdict-unfinished = The test was stopped before it ended.
first-break-pulled = The first member was pulled apart after { NUMBER($seconds, maximumFractionDigits: 1) } s, by { NUMBER($force, maximumFractionDigits: 1) } kN against its { $limit } kN.
first-break-crushed = The first member was crushed after { NUMBER($seconds, maximumFractionDigits: 1) } s, by { NUMBER($force, maximumFractionDigits: 1) } kN against its { $limit } kN.
result-figures = Cost { $cost }, greatest sag { NUMBER($sag, minimumFractionDigits: 2) } m, peak load { NUMBER($load, style: "percent") }%, { $broken ->
        [0] nothing broken.
        [one] one member broken.
       *[other] { $broken } members broken.
    }
replay-same = The replay is identical, bit for bit.
replay-differs = The replay came out differently from the recording.

## Windows

levels-title = Choose a crossing
level-search = Search
level-budget = Budget { $budget }
level-best = Budget { $budget } · best { $best }
settings-title = Settings
theme = Theme
language = Language
ui-scale = Interface size: { NUMBER($scale, style: "percent") }%
high-contrast = High contrast
reduced-motion = Reduced motion
safe-gauge = Colour-blind-safe load colours
content-folder = Your mods go in this folder, and show as you save them
quit = Quit
quit-question = Your best results are saved. The bridges on the drawing board are not.
keep-playing = Keep playing
help-title = How to play
help-build = Build
help-build-text = Drag from one joint to another, or click one after another. Right-click a member to erase it. Beams push and pull; cables cost half as much, and only pull.
help-test = Test
help-test-text = Press Test or Space. Members change colour as their load grows, are banded near their limit, and break past it. The road must not sag below its line.
help-view = Look around
help-view-text = Drag the background to move, and scroll to zoom. F fits the level to the window again.
help-keys = By keyboard
help-keys-text = The arrows go from joint to joint, Enter starts or ends a member, Esc lets go and Delete erases. Tab goes to the buttons, and Esc comes back.
save-failed = { $file } could not be saved: { $cause }
save-damaged = A save was damaged, and has been set aside as { $file }.
save-newer = { $file } is from a newer Skewback, so it is left as it is and nothing is saved to it.

## Modding

content-errors = { $count ->
        [one] One error in the content.
       *[other] { $count } errors in the content.
    } The last good version is still running.
content-warnings = { $count ->
        [one] One warning
       *[other] { $count } warnings
    }
rescued = Showing the built-in interface. F10 brings your mods back.
inspector-hint = Point at any part of the interface.
inspector-box = { $kind } of size { $size } at { $corner }, from { $place }
inspector-overridden = A later line overrides this one.
