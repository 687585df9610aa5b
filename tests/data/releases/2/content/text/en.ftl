### English, which also stands in for whatever another language leaves out.

language-name = English
number-group = ,
number-decimal = .
number = { $value }
metres = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 3) } m
percent = { NUMBER($value, style: "percent") }%
over-percent = Over { percent }

seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
close = Close
tooltip-with-key = { $text }  [{ $key }]
key-space = Space
key-enter = Enter
key-escape = Esc
key-delete = Delete
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-control = Ctrl
key-shift = Shift

## Building

cost = Cost
cost-of-budget = { $sandbox ->
    [true] { $cost }
   *[false] { $cost } / { $budget }
}
par = Build for { $par } or less to earn the second star
par-figure = Par { $par }
over-budget = { $excess } over: no stars
goal-tick = { $met ->
    [true] Met
   *[false] { $missed ->
        [true] Not met
       *[false] A test will tell
    }
}
goal-medal = { $earned ->
    [true] A challenge that you have met
   *[false] A challenge: you can win without it
}
best-result = Best: { $cost }, with { NUMBER($sag, minimumFractionDigits: 2, maximumFractionDigits: 3) } m of sag
price = { $price } / m
metres-left = { price } · { NUMBER($left, maximumFractionDigits: 0) } m left
material-tip = { $about } { price }, and up to { $longest } m long.{ $number ->
    [0] {""}
   *[other] {"  "}[{ $number }]
}
hint-first-member = { $free ->
    [true] Drag from a red anchor. Lay road across, then brace it with triangles.
   *[false] Drag from joint to joint. Lay the road along the dashes, then brace it with triangles.
}
ghost-cost = { NUMBER($length, minimumFractionDigits: 1, maximumFractionDigits: 1) } m   { $angle }°   { $saves ->
    [true] −{ $saving }
   *[false] +{ $cost }
}
hint-keyboard = The arrows move the cursor. { KEY("pick") } starts a member, and { KEY("pick") } ends it.
nothing-selected = Nothing lies wholly inside that box.
level-hint = Hint
prompt-dismiss = No more prompts on this level
tool-draw = Draw. Hold { KEY("free-hand") } to stop snapping
tool-arc = Arc: give its two ends, then its rise
tool-move = Move a joint
tool-erase = Erase
tool-change = Change members to the chosen material
tool-hinge = Hinge: click a joint of girders to let it turn, and again to weld it
ghost-hinge = { $hinged ->
    [true] Weld it
   *[false] Make it a hinge
}
spring-preload = { $force ->
    [0] No preload
   *[other] { $pulls ->
        [true] Pulls
       *[false] Pushes
    } with { NUMBER($size, maximumFractionDigits: 1) } kN
}
spring-preload-tip = How hard the spring pushes or pulls where it is built
spring-damper = Damper { NUMBER($share, style: "percent") }%
spring-damper-tip = How quickly it stops bouncing
tool-split = Split: click a joint so that it parts when the machines move
ghost-split = Split this joint
ghost-join = Join it again
ghost-swap = Put it with the other half
split-member = { $arrow } { $half ->
    [left] ● Left
    [right] □ Right
    [free] ● Free
   *[ground] □ Ground
}
split-phases = Parts in
split-phase-tip = Whether it parts in movement { $number }
machine-stroke = { $stroke ->
    [0] Stays as built
   *[other] { $out ->
        [true] Out
       *[false] In
    } by { NUMBER($share, style: "percent") }%, { NUMBER($metres, maximumFractionDigits: 2) } m
}
machine-stroke-tip = How far it moves, out or in
machine-phases = Moves in
machine-phase-tip = Whether it moves in movement { $number }. Off, it keeps the length that it has.
strip-phase = Movement { $value }
strip-boat = Boat
strip-aircraft = Air
preview-tip = Drag to see where the bridge will stand. Select a ram or a winch to set it.
preview-close = Put the ghost away
preview-phase = { seconds }: movement { $name }
preview-departure = { seconds }: vehicle { $name } sets off
preview-boat = { seconds }: the boat { $struck ->
    [true] would hit the bridge
   *[false] is clear
}
preview-aircraft = { seconds }: the aircraft { $struck ->
    [true] would hit the bridge
   *[false] is clear
}
tool-select = Select with a box
mirror = Mirror every edit
copy = Copy
paste = Paste
flip = Flip
flip-over = Upside down
turn-left = Turn left by 15°
turn-right = Turn right by 15°
ghost-typing = { KEY("typed-stroke") } types a length or an angle
typed-stroke = Length and angle
typed-length = Length: { NUMBER($length, maximumFractionDigits: 2) } m
typed-slope = Angle: { $angle }°
typed-stroke-note = 0° is to the right, 90° up and 180° to the left. A field left empty stays as you aimed.
typed-place = Place it
typed-move = Turn and move exactly
typed-turn = Degrees to the left
typed-x = Metres right
typed-y = Metres up
typed-move-note = A minus goes the other way. You can also drag the selection.
typed-unreadable = That is not a number that can be used. Type it like 2.5.
forecast-tip = Forecast: see the worst load on each member as you build
forecast-offer = Try the forecast
forecast-line = { $ridden ->
    [true] Forecast, with the pedal held down: { $line }
   *[false] Forecast: { $line }
}
forecast-over-budget = It will hold, but it is over the budget
forecast-holds = It will hold
forecast-bends = It will hold, but a girder will bend for good
ghost-loose = End it on a joint
forecast-waiting = Forecast…
undo = Undo
redo = Redo
clear = Clear the bridge
test = Test
test-tip = Send the traffic across
test-starting = Getting the test ready…
replay = Replay
replay-tip = Build and test it again from the recording
set-aside = { $count ->
        [one] One member no longer fits this level, and is set aside.
       *[other] { $count } members no longer fit this level, and are set aside.
    } { $reason }
scene-span = { $value } m
scene-loose = Loose
scene-mass = { $value } t
scene-small-mass = { NUMBER($value, maximumFractionDigits: 0) } kg
scene-force = { $value } kN
scene-moment = { $value } kN·m
scene-thrust-limit = Up to { $value } kN sideways
scene-boat = Boat at { $value } s
scene-aircraft = Passes at { $value } s
scene-wait = Waits { $value } s
scene-wait-phase = Waits for movement { $value }
scene-fragile = Fragile: { $value } g
scene-zone = Keep clear
scene-flood = Flood level, { $value } m/s
scene-wind = Wind { $value } m/s
scene-quake = Earthquake { NUMBER($value, maximumFractionDigits: 1) } g
scene-sag-limit = Sag limit { $value } m

refused = That is not allowed here.
refused-same-joint = A member needs two different joints.
refused-no-joint = This level has no joint { $joint }.
refused-free-joint = This level allows only its own joints.
refused-material = This level does not offer { $material }.
refused-already-there = There is a member here already.
refused-too-long = Too long: { $length } m, and the longest is { $longest } m.
refused-over-budget = Over budget: it costs { $cost }, and { $left } is left.
refused-overspending = This level does not allow spending past its budget.
refused-stock = There is only { $stock } m of this material.
refused-given-joint = The level’s own joints stay where they are.
refused-underground = That is inside the ground.
refused-zone = This space must be kept clear.
refused-inside-stone = One stone would lie inside another.
refused-too-much-work = That is too much building to work out at once.
refused-too-many-tests = The tests before this one have taken all the time that one file may.
refused-too-many = That would make more than { $most } members.
refused-no-member = There is no member there.
refused-no-girder = Only a joint of girders can be a hinge or a weld.
refused-no-spring = Only a spring has that setting.
refused-no-machine = Only a ram or a winch has that setting.
refused-stroke = It can move by { NUMBER($most, style: "percent") }% of its length at most.
refused-no-phase = This level has no movement { $number }.
refused-not-split = That joint is not split.
refused-cannot-split = A joint that bears a load, or founds a pile, cannot be split.
refused-no-footing = A pile stands where it is sunk, and needs a metre of depth there.
refused-undo = There is nothing to undo.
refused-redo = There is nothing to redo.
refused-ride = There is nothing to ride in this level.
refused-running = A test is under way.
refused-too-dense = This bridge is too densely braced to simulate.
refused-too-crowded = Too many parts lie in or near one another to simulate.
refused-too-busy = This bridge is too large to simulate.
refused-too-slow = This bridge is too large to simulate for as long as the level lasts.
refused-physics = This bridge cannot be simulated: { $reason }.

## Testing

load-now = Load now
peak-load = Peak load
load-tip = The load on the hardest-worked member, which breaks at the dashed line. Drag to go back in time.
pause = Pause or play
step-on = One step on
step-back = One step back
slower = Slower
faster = Faster
speed = { $slowing ->
    [8] ⅛
    [4] ¼
    [2] ½
   *[other] { $speed }
}×
review = Look back along the timeline
gauge-tip = Colour members by their load
keys-gauge = { gauge-tip }
tension-tip = Show pull against push
tension-key = Plain blue is pulled, and banded orange is pushed
thrust-tip = Show the line of thrust. An arch stands while it stays inside the stone.
moments-tip = Show how hard each member is bent
moments-key = The further the line stands out, the harder that place is bent
magnify-tip = Magnify deflection, in the picture only
magnified = Deflection drawn up to { $factor } times larger
pedal = Pedal
brake = Brake
boost = Boost
vehicle-speed = { NUMBER($speed, minimumFractionDigits: 1, maximumFractionDigits: 1) } m/s
probe-name = { $material }, { NUMBER($length, maximumFractionDigits: 1) } m
probe-force = { $pulled ->
    [true] Pulled
   *[false] Pushed
} with { NUMBER($force, maximumFractionDigits: 1) } kN: { NUMBER($load, style: "percent") }% of its limit
probe-worst = { $pulled ->
    [true] Pulled
   *[false] Pushed
} to { NUMBER($load, style: "percent") }% of its limit at worst
probe-moment = Bent with { NUMBER($moment, maximumFractionDigits: 1) } kN·m, and { $pulled ->
    [true] pulled
   *[false] pushed
} with { NUMBER($force, maximumFractionDigits: 0) } kN: { NUMBER($load, style: "percent") }% of its limit
probe-yielded = It is bent for good
probe-worst-bent = Bent to { NUMBER($load, style: "percent") }% of its limit at worst
back-to-build = Back to build
replaying = Replay
result-won = Across!
result-dear = Across, but over budget
result-lost = Not this time
new-best = New best
sag = Sag
broken = Broken
chapter-done = That ends “{ $chapter }”, with { $stars } of its { $most } stars.
next-level = Next level
retry = Try again
next-star = { $stars ->
    [1] Build it for { $par } or less to earn the second star.
   *[other] Keep the load under { NUMBER($load, style: "percent") }%, with nothing broken, to earn the third star.
}
stars-tip = One star for crossing, two for a cost of { $par } or less, and three for also keeping the load under { NUMBER($load, style: "percent") }%.
vehicle-name = { $letter ->
    [none] The vehicle
   *[other] Vehicle { $letter }
}
verdict-checkpoint = { $vehicle } missed its checkpoint { $value }.
verdict-jolted = { $vehicle } was jolted by more than { $value } g, and its cargo broke.
verdict-clipped = The aircraft hit the bridge.
verdict-unmet = The test ran to its end, but the level asks for more.
verdict-requirement = Not met: { $goal }.
verdict-fell = { $vehicle } fell.
verdict-stuck = { $vehicle } got stuck.
verdict-crossed = The bridge held.
verdict-over-budget = The bridge held, but it is over the budget and earns no stars.
verdict-broke-afterwards = The bridge carried all who had to cross, and then it broke.
verdict-bent = The bridge held, but a girder is bent for good.
verdict-rammed = The boat hit the bridge.
verdict-collapsed = The arch came down.
verdict-anchor-lost = An anchor gave way.
verdict-missed = { $vehicle } did not reach its flag on its wheels.
verdict-came-down = By the end, the bridge was coming down.
verdict-sagged = The road sagged past its limit of { $limit } m.
verdict-out-of-time = The { $limit } seconds ran out.
verdict-too-busy = The test was stopped: too much moved or touched at once to simulate.
verdict-too-slow = The test was stopped: it went on too long for a bridge of this size.
verdict-failed = The crossing failed.
verdict-unfinished = The test was stopped before it ended.
break-tension = A member is pulled apart at { $seconds } s
break-tension-facts = { $material }, { $length } m, pulled with { $force } kN against its { $limit } kN.
break-tension-advice = Use something stronger here, share the pull, or make the bridge deeper.
break-compression = A member is crushed at { $seconds } s
break-compression-facts = { $material }, { $length } m, pushed with { $force } kN against its { $limit } kN.
break-compression-advice = Use something stronger here, or make the bridge deeper.
break-buckling = A member buckles at { $seconds } s
break-buckling-facts = { break-compression-facts }
break-buckling-advice = Shorten it, or brace its middle: half the length takes four times the push.
break-mortar-pull = Mortar cracks open at { $seconds } s
break-mortar-pull-facts = It was pulled with { $force } kN against its { $limit } kN.
break-mortar-pull-advice = Stone wants to be pushed. Shape the arch to follow its line of thrust, or spread the load.
break-mortar-shear = Mortar shears at { $seconds } s
break-mortar-shear-facts = It was dragged sideways with { $force } kN against its { $limit } kN.
break-mortar-shear-advice = Turn the stones so that the thrust meets their joints squarely.
break-boat = The boat strikes at { $seconds } s
break-boat-facts = { $material }, { $length } m, was in its way.
break-boat-advice = Keep the boat’s outline clear, or lift the bridge further.
break-blocked = A blocked winch snaps at { $seconds } s
break-blocked-facts = Its load met something solid, and it gave way at { $limit } kN.
break-blocked-advice = Leave what it moves a clear path.
break-bending = A member snaps under the load on it at { $seconds } s
break-bending-facts = { $material }, { $length } m, bent with { $force } kN·m against its { $limit } kN·m.
break-bending-advice = Hold it up in the middle, or use something stronger: half the span is bent half as hard.
break-tearing = A girder bends and tears at { $seconds } s
break-tearing-facts = { $material }, { $length } m, bent with { $force } kN·m when it had { $limit } kN·m to give.
break-tearing-advice = Prop it or hang it near here, so that it has less far to span.
break-crushing = A stone is crushed at { $seconds } s
break-crushing-facts = One edge of it was pressed with { $force } kN against its { $limit } kN.
break-crushing-advice = The flatter an arch, the harder it is squeezed. Raise it, or make it shorter.
break-support = An anchor gives way at { $seconds } s
break-support-facts = It was forced sideways with { $force } kN against its { $limit } kN.
break-support-advice = Start from a stronger anchor, curve the span more, or tie its two ends together.
flaw-bent = A girder bends for good
flaw-bent-facts = It was bent past its strength, and gave here like a stiff hinge.
flaw-bent-advice = { break-tearing-advice }
break-aircraft = The aircraft strikes at { $seconds } s
break-aircraft-facts = { break-boat-facts }
break-aircraft-advice = Keep its outline clear: build lower, or under the road.
flaw-bump = The ride is too rough
flaw-bump-facts = The cargo was thrown about here.
flaw-bump-advice = Ease the change of slope, and stiffen the road so that it does not dip or bounce.
flaw-gap = There is a gap in the road
flaw-gap-facts = Past this point there is nothing to drive on.
flaw-gap-advice = Lay road all the way across.
flaw-jump = The jump falls short
flaw-jump-facts = The vehicle left the road here, and did not reach the far side.
flaw-jump-advice = Turn the end of the road up further, and hold it firmly.
flaw-steep = The climb is too steep
flaw-steep-facts = The wheels cannot pull the vehicle up here.
flaw-steep-advice = Spread the climb over more road.
flaw-slack = A cable goes slack
flaw-slack-facts = It is being pushed, and a cable can only pull.
flaw-slack-advice = Put something stiff in its place.
flaw-folded = The bridge folds
flaw-folded-facts = Before anything broke, this joint turned like a hinge: no triangle holds it.
flaw-folded-advice = Add a member that closes a triangle here.
flaw-hinged = The stones hinge open
flaw-hinged-facts = The line of thrust has left the stone at this joint.
flaw-hinged-advice = Spread the load, or hold the arch where it bulges.
flaw-soft = The bridge stretches too far
flaw-soft-facts = It kept its shape, but is not stiff enough.
flaw-soft-advice = Make it deeper, or use a stiffer material.
result-figures = Cost { $cost }, greatest sag { NUMBER($sag, minimumFractionDigits: 2) } m, peak load { NUMBER($load, style: "percent") }%, { $broken ->
        [0] nothing broken.
        [one] one member broken.
       *[other] { $broken } members broken.
    }
replay-same = The replay came out exactly the same.
replay-differs = The replay came out differently from the recording.

## Windows

levels-title = Choose a crossing
level-search = Search
level-budget = Budget { $budget }
level-best = Best { $best }
game-name = Skewback
game-motto = Draw a bridge. See if it holds.
title-play = { $stars ->
    [0] Play
   *[other] Continue: { $level }
}
pause-title = Paused
skip-level = Skip this level for now
to-title = Leave to the title
chapter = Chapter { $number }
content-chapter-1 = Triangles
content-chapter-2 = Timber and steel
content-chapter-3 = Ropes and cables
content-chapter-4 = Stone
content-chapter-5 = Moving parts
content-chapter-6 = Weather
content-chapter-7 = Playgrounds
content-chapter-99 = Your levels
content-chapter-8 = Girders and piles
content-chapter-9 = Handle with care
content-chapter-10 = The machine shop
content-chapter-11 = Junctions
content-chapter-12 = Real bridges
content-chapter-13 = Tall tales
content-chapter-14 = Off the map
settings-title = Settings
theme = Theme
language = Language
ui-scale = Interface size: { NUMBER($scale, style: "percent") }%
high-contrast = High contrast
reduced-motion = Reduced motion
safe-gauge = Colour-blind-safe load colours
fullscreen = Fullscreen
scenery = Scenery
scenery-auto = Automatic
scenery-full = Full
scenery-plain = Plain
prompts = Teaching prompts
volume = Sound
volume-all = Volume
volume-effects = Effects
volume-music = Music
volume-ambience = Ambience
content-folder = Your own changes go in this folder, and show as you save them
done = Done
show-folder = Open the folder
folder-failed = { $folder } could not be opened: { $cause }
no-name = No name
quit = Quit
quit-question = { $saved ->
    [false] Some of your work could not be saved, and would be lost.
   *[true] Your results and your bridges are saved.
}
keep-playing = Keep playing
help-title = How to play
help-build = Build
help-build-text = Drag from one joint to another, or click one after another. Where there is a grid to build on, a long stroke becomes several members. Right-click one to erase it.
help-edit = Rework
help-edit-text = The tools at the side lay arcs, move joints, change materials, and select members to copy or flip. { KEY("mirror") } mirrors every edit, and { KEY("forecast") } forecasts the test.
help-ride = Ride
help-ride-text = Where you ride, { KEY("pedal") } pedals, { KEY("brake") } brakes, and { KEY("boost") } doubles your effort.
help-ride-keys = { KEY("pedal") } pedals, { KEY("brake") } brakes, { KEY("boost") } boosts
help-test = Test
help-test-text = Press Test or { KEY("test") }. Members change colour as their load grows, and break past their limit. Point at one to see its force. { KEY("pause") } pauses, and the graph goes back in time.
help-view = Look around
help-view-text = Drag the ground, or drag with the right button or two fingers, to move. Scroll or pinch to zoom. { KEY("zoom-fit") } fits the level to the window again.
help-keys = By keyboard
help-keys-text = The arrows move the cursor, and with Ctrl go from joint to joint. { KEY("pick") } starts or ends a member, { KEY("menu") } lets go and { KEY("erase") } erases. Tab goes to the buttons, and Esc comes back.
controls-title = Keys and buttons
keys-test = Test, and back to building
keys-menu = Pause menu, or let go
keys-replay = Replay
keys-undo = Undo, redo
keys-clear = Clear the bridge
keys-erase = Erase what is pointed at
keys-material = Choose a material
keys-cursor = Move the cursor
keys-jump = Go to the next joint
keys-pick = Begin or end a member
keys-tools = Draw, arc, move a joint
keys-rework = Change material, select, erase
keys-hinge = Hinge or weld a joint of girders
keys-split = Split a joint
keys-preview = While building, preview the phases
keys-turn = Turn the selection left, right
keys-nudge = Move the selection
keys-typed = Type a length or an angle
keys-copy = Paste, select all, copy, cut
keys-flip = Flip, turn upside down
keys-mirror = Mirror every edit
keys-snap = Hold to stop snapping
keys-forecast = Forecast
keys-hint = Hint
keys-pause = Pause a test, step on, step back
keys-probe = In a test, go through the members
keys-buttons = Go to the buttons
keys-speed = Slower, faster
keys-views = Pull and push, thrust, magnify
keys-moments = Moment diagram
keys-ride = Pedal, brake, boost
keys-site-panel = In the level editor, every property
keys-designs = Your bridges
keys-board = Leaderboard
keys-screenshot = Screenshot
keys-pan = Move the view
keys-zoom = Zoom in, out, fit
keys-windows = Levels, settings, help
keys-access = High contrast, reduced motion
keys-fullscreen = Fullscreen
keys-inspector = Inspector, for modders
keys-frames = Frame times
keys-quit = Quit
keys-rescue = Set mods’ interfaces aside
unsaved-title = Some of your work is not saved yet. Skewback keeps trying.
unsaved-quit = Quit again to leave without it.
save-failed = { $file } could not be saved: { $cause }
save-damaged = A save was damaged, and has been set aside as { $file }.
save-newer = { $file } is from a newer Skewback, so it is left as it is and nothing is saved to it.
save-restored = A save was damaged, so the last good copy is in use. The damaged one is kept as { $file }.
file-replaced = Saved. The file that was there is kept as { $file }.
# The name under which a bridge is kept, when two windows have both built on one level.
slot-other-window = other window
file-saved = Saved as { $file }
picture-failed = The picture could not be made: { $cause }
crashed = Skewback crashed last time. Your bridge was saved, and there is a report for us in { $folder }.
mod-left-out = The mod in { $folder } is left out, because a start of the game died in its shader. To try it again, change the shader or delete { $file }, and restart.
designs-title = Your bridges
slot-name = A name for this bridge
slot-save = Keep
slot-row = { $name } · { $members ->
    [one] one member
   *[other] { $members } members
}
slot-result = Cost { $cost } · { $result ->
    [won] it held
    [dear] it held, over the budget
    [lost] it failed
   *[untested] not tested
}
slot-replaced = Keep will replace this
slot-delete = Forget this bridge
slot-restore = Put back the earlier “{ $name }”
slots-full = There is no room for another kept bridge on this level. Forget one first.
load-best = { $outdated ->
    [true] Load your best from before the level or the rules changed
   *[false] Load your best bridge
}
code-copy = Copy as a code
code-paste = Paste a code
code-copied = The bridge’s code is on the clipboard.
code-unreadable = The clipboard does not hold a whole code. A bridge’s begins with SKB1-, and a level’s with SKL1-.
mods-title = Mods
mods-empty = No mods are installed. Drop a zip or a folder on this window, or give its path below.
mods-order = Where two mods set the same thing, the one lower in this list wins.
mod-path = The path of a zip or a folder
mod-add = Install
mod-author = By { $author }
mod-switch = Use { $name }
mod-earlier = Load it earlier
mod-later = Load it later
mod-remove = Remove it
mod-faults = { $count ->
    [one] { $first }
   *[other] { $count } faults. The first: { $first }
}
mod-installed = “{ $name }” is installed. The Mods screen turns it on and off.
mod-refused = This mod was not installed. { $reason }
mod-removed = The mod was moved to { $file }
mod-not-removed = The mod could not be removed: { $reason }
key-mouseleft = Left click
key-mouseright = Right click
key-mousemiddle = Middle click
key-mouseback = Back button
key-mouseforward = Forward button
level-share = Share level
level-none = No level has that in its name.
level-paste = Paste a level
level-shared = The level’s code is on the clipboard, and in { $file }
level-unwon = Win this level first, within its budget. A shared level carries proof that it can be won.
level-checking = Checking that this level can be won…
level-installed = This level is now on your map. It can be won: its proof held.
level-known = You have this level already.
level-unproved = This level was not installed, because its proof does not win it.
level-unreadable = This level cannot be read: { $reason }
level-code-cut = This level’s code is cut short or damaged. Ask for it as a file.
share = Share
player-name = Your name, for the leaderboard
share-replay = Save the replay
share-film = Save as a GIF
board-title = Leaderboard and replays
board-of = Leaderboard: { $level }
ranking-cost = Cheapest
ranking-unbroken = Cheapest unbroken
ranking-load = Lowest load
board-waiting = Checking replays: { $count } to go
board-empty = Nobody has crossed here yet. Win, press Share, and save the replay.
board-figures = load { NUMBER($load, style: "percent") }%, { $broken } broken
board-folder-caption = Replays are read from { $folder }. Share that folder with friends in any way you like. { $trouble }
board-folder = Another folder
board-too-many = Only { $most } of its files are read.
replay-path = The path of a replay, or drop one on the window
watch = Watch
take-design = Build on this
replay-unreadable = That replay cannot be opened. { $reason }
replay-other-rules = { $earlier ->
    [true] It was made under earlier rules, and is played by them.
   *[false] It was made under other rules, and may end differently.
}
replay-today = Under today’s rules: { $result }
replay-guest = It brings a level of its own.
apart-caption = These do not count
apart-unreadable = It cannot be used. Line { $reason }
apart-crashed = Skewback met a fault of its own while checking it.
apart-other-rules = It was made under another version of the rules.
apart-unknown-level = Its level is not installed.
apart-other-level = Its level or its materials differ from the real ones.
apart-differs = Simulated again, it does not give the result that it claims.
apart-fails-today = It won under earlier rules, but its bridge fails under today’s.
apart-over-budget = Its bridge is over the budget.
apart-failed = Its crossing fails.
site-new = New level
site-edit = { $own ->
    [true] Edit this level
   *[false] Edit a copy of this level
}
site-play = Play
site-rules = Name, budget and materials
site-hint = { $tool ->
    [move] Drag a handle to move it, or choose something to add. Each change is saved.
   *[other] Click where it should go.
}
site-move = Move
site-ground = Ground
site-anchor = Anchor
site-joint = Joint
site-water = Water
site-zone = Zone
site-rock = Rock
site-vehicle = Vehicle
site-boat = Boat
site-load = Load
site-block = Boulder
site-checkpoint = Checkpoint
site-aircraft = Aircraft
site-panel = Every property
site-back = Back
site-append = Add
site-choose = The next choice
site-items = One at a time
site-remove = Remove
site-next-vehicle = Another kind
site-ridden = Ridden
site-at = At { $seconds } s
site-name = The level’s name
site-goal = Its goal, in one line
site-par = Make par your best cost, { $cost }
site-sandbox = Every material, and no budget
site-free = Players may add joints
site-materials = Materials on offer
site-biome = Landscape
site-refused = The level is left as it was: { $reason }.
site-file = Each change is saved to { $file }
level-gone = The file of “{ $level }” has gone.
site-changed = The file has been edited elsewhere since then, so that cannot be taken back.
solution-fails = This level’s solution no longer wins. Win it again to keep a new one.
solution-saved = Kept as this level’s solution.
content-biome-none = Default
content-biome-alpine = Alpine
content-biome-snow = Snow
content-biome-night = Night
content-biome-morning = Morning
content-biome-dusk = Dusk
content-biome-canyon = Canyon
content-biome-autumn = Autumn
content-biome-harbour = Harbour
content-biome-storm = Storm
content-biome-estuary = Estuary
content-biome-meadow = Meadow
content-biome-mist = Mist
content-biome-tropic = Tropic
content-biome-moon = Moon

## Modding

content-errors = { $count ->
        [one] One error in the content.
       *[other] { $count } errors in the content.
    } The game runs without those changes meanwhile.
content-warnings = { $count ->
        [one] One warning
       *[other] { $count } warnings
    }
rescued = Showing the built-in interface. F10 brings your mods back.
inspector-hint = Point at any part of the interface.
inspector-box = { $kind } of size { $size } at { $corner }, from { $place }
inspector-overridden = A later line overrides this one.
frame-time = { NUMBER($time, minimumFractionDigits: 1, maximumFractionDigits: 1) } ms a frame, { $calls } draw calls
frame-plain = Some scenery is left out

## The Engineer

engineer-name = The Engineer (computer)
engineer-working = The Engineer is studying this level…
engineer-stop = Stop
engineer-stumped = The Engineer found no bridge that wins here. You may still.
engineer-fails = That design does not win this level.
engineer-sentence = { $form ->
    [nothing] Try it with no bridge at all.
    [warren] Try a zigzag of triangles over the road, with their peaks joined.
    [pratt] Try a truss over the road, with uprights and a diagonal in each bay.
    [bowstring] Try a bow over the road, highest in the middle, and braced down to it.
    [underslung] Try a truss under the road, deepest in the middle. Its bottom is only pulled.
    [arch] Turn an arch between the low anchors, and stand the road on it.
    [propped] Prop the road from the anchors below it, and truss whatever they cannot reach.
    [stayed] Hold the road up with straight stays from high above it.
    [suspended] Hang a cable over the gap, and hang the road from that.
    [girder] Let a welded girder span by its own stiffness.
    [trestle] Sink piles in the gap, and span from one to the next.
    [bascule] Make stiff leaves that hinge at the bank, and have machines swing them clear.
    [lift] Make one stiff span, and have machines raise it by both ends.
    [ties] A few members between the right joints are enough. See what moves first, and hold it.
   *[other] No textbook form is needed. Brace the road with triangles that lead back to the anchors.
} The Engineer would use: { $materials }.
engineer-form = { $form ->
    [nothing] No bridge
    [warren] Warren truss
    [pratt] Pratt truss
    [bowstring] Bowstring
    [underslung] Underslung truss
    [arch] Arch
    [propped] Propped
    [stayed] Stayed
    [suspended] Suspended
    [girder] Girder
    [trestle] Trestle
    [bascule] Bascule
    [lift] Lift span
    [ties] Ties
   *[other] Frame
}
engineer-ghosts = { $count ->
    [0] You have built all that it has shown.
   *[other] It suggests the dashed members: { $materials }.
}
engineer-members = Show the next members
engineer-next = { $step ->
    [0] Ask the Engineer
    [1] { engineer-members }
    [2] Show the whole bridge
   *[3] Build it in place of mine
}
engineer-place = Build them for me
engineer-no-room = Some have no room beside your members. Erase those that are in the way.
slot-before-hint = before the hint
engineer-own = This is the Engineer’s own design.
engineer-comparison = The Engineer (computer) built it for { $mark }. { $all ->
    [true] Yours is cheaper than all of its designs.
   *[false] { $dearer ->
        [0] { $tied ->
            [true] Yours matches it.
           *[false] Yours is not under that.
        }
       *[other] Yours is cheaper than { $dearer } of its { $count } designs.
    }
}
engineer-put-away = Put the hint away
engineer-price = A bridge that follows the members it shows is marked as helped. It earns stars, but no medal.
engineer-mark = The Engineer, which is the computer, built this for { $value }. Beat that without its help for a medal.
engineer-designs = Compare
engineer-title = The Engineer’s designs
engineer-caption = The computer made these, not other players. If you watch one and then follow it, your result is marked as helped.
engineer-yours = Your best
engineer-yours-helped = Your best, with help
engineer-you = You
engineer-figures = { $cost } · { $members } { $members ->
    [one] member
   *[other] members
}
result-medal = The Engineer’s medal
result-helped = Built with the Engineer’s help
best-helped = Best: { $cost }, with the Engineer’s help
trim-title = Trim my bridge
trim-tip = The Engineer finds what can go or be cheaper. If it finds any, later results with this bridge are marked as helped.
trim-working = Testing it with each member changed…
trim-untested = Only a bridge that has just crossed can be trimmed.
trim-nothing = No member can go or be cheaper without losing a star or the bridge. Try another shape.
trim-more = There may be more. Test it, and trim again.
trim-apply = Trim it, and save { $saving }
trim-apply-tip = It has been tested with all of these changes made. You can undo them.
trim-remove = { $material } can go
trim-change = { $material } → { $instead }
trim-why-idle = It carries next to nothing.
trim-why-spare = It works at { NUMBER($load, style: "percent") }%, and others can take that over.
trim-why-pulled = Its work is to pull, and a cable can do that.
trim-why-strong = It works at { NUMBER($load, style: "percent") }% of its strength, and the bridge holds with less.
audit-line = { $state ->
    [off] Not audited
    [dear] Its cheapest bridge costs { $cost }, over the budget.
    [stumped] The Engineer found no bridge that crosses.
   *[winnable] { $cost ->
        [0] {""}
       *[other] The Engineer wins it for { $cost }.{" "}
    }{ $bypasses ->
        [0] No trick was found.
       *[other] These win too cheaply:
    }
}
audit-working = The Engineer is playing against this level…
audit-start = Audit
audit-par = Set par to { $par }
audit-budget = Set the budget to { $budget } and par to { $par }
audit-bypass = { $name } · { $cost }
audit-trick = { $kind ->
    [nothing] No bridge
    [one-member] One member
    [hammock] A hammock
    [bare-arc] A bare arc
    [hump] A hump
    [ramp] A ramp
    [plain-truss] A plain truss
    [without-material] No { $without }
   *[other] Far under par
}
daily-title = { $streak ->
    [0] Daily bridge
   *[other] Daily bridge · streak { $streak }
}
daily-name = Daily { $date }
daily-twist = { $twist ->
    [gale] Get across in a gale
    [flood] Get across while the river rises
    [quake] Get across while the ground shakes
    [boat] Leave room for the tug
    [ceiling] Build nothing above the road
    [channel] Keep the channel clear
    [shortage] Wood is scarce
    [stiff] The road may hardly sag
    [oncoming] Traffic comes from both banks
    [heavy] Carry the tank
    [overhang] The far bank has no anchor
   *[other] Get the traffic across
}
daily-making = The Engineer is proving today’s level…
daily-failed = Today’s level could not be made.
daily-streak = { $streak ->
    [one] Come back tomorrow to keep your streak going.
   *[other] { $streak } days in a row
}
daily-copy = Copy result
daily-copied = Your result is on the clipboard.
daily-result = Skewback { $date } { $stars } { $cost } (par { $par }) · { $standing ->
    [helped] helped
    [medal] beat the Engineer
   *[own] unaided
} · streak { $streak }
needs = { $medals ->
    [0] Needs { $stars } stars
   *[other] { $stars ->
        [0] Needs { $medals } medals
       *[other] Needs { $stars } stars and { $medals } medals
    }
}
map-next = { $stars ->
    [0] Next: { $level }
    [3] Challenge: { $level }
   *[other] Improve: { $level }
}
map-totals = Stars: { $stars } · Medals: { $medals }
map-suggested = Suggested next
map-challenge = Challenge met
notebook-title = Notebook
paints-title = Vehicle paint
paint-none = Original colours
idea-unmet = Win “{ $level }”
idea-none = Each idea is noted here once you have won the level that brings it.
result-idea = Noted: { $idea }
result-opened = Earned: { $names }
paint-earned = { $name } paint
medals-about = A medal is earned by beating the Engineer’s mark, beside par, without its help.
key-command = Cmd
key-option = Option
clipboard-failed = It could not be copied: { $cause }

## Devices and files

controls-keyboard = Keyboard
controls-gamepad = Gamepad
controls-change = Change them
controls-note = Choose a key to change it.
controls-reset = Reset these
controls-sticks = The left stick moves the cursor, or in a test the view. The right stick zooms. Place a member’s two ends, or hold the button and drag.
rebind-ask = { $page ->
    [gamepad] Press a button to take the place of { $key }. Press that one again to leave it.
   *[keyboard] Press a key to take the place of { $key }. Esc leaves it.
}
rebind-cancel = Leave it as it is
rebind-refused = That key cannot be used.
rebind-swapped = That was in use, so these have changed too: { $others }
hint-gamepad = Move the cursor with the stick or the D-pad, and place each end of a member.
help-touch = By touch
help-touch-text = A loupe shows what your finger hides. Tap the last joint again to let go of a member. Rest on a button to learn what it does.
pad-use = Use
pad-drag = Hold and drag
pad-play = Play
pad-step = Next
rebind-done = Done.
rebind-usual = Use the usual one
pad-place = Place
pad-let-go = Let go
pad-back = Back
pad-choose = Choose
pad-adjust = Adjust
pad-type = Type
pad-tools = Tools
pad-material = Material
pad-buttons = Buttons
pad-menu = Menu
pad-fit = Fit the level to the window
pad-pause = Pause
pad-speed = Speed
pad-probe = Members
pad-gauge = Loads
pad-ride = Brake, pedal, boost
pad-draw = Draw
pad-arc = Arc
pad-move = Move a joint
pad-select = Select
pad-erase = Eraser
pad-change = Change material
pad-hinge = Hinge
pad-split = Split a joint
pad-mirror = Mirror
pad-snap = Snap to the grid
pad-preview = Preview the next phase
screen-letters = 1234567890-. qwertyuiop(/ asdfghjkl:') zxcvbnm,!?&_
screen-symbols = 1234567890-. +*=<>%#@$€£¥ /\|~:;"'()[] ,!?&_^°éàöüñ
screen-symbols-tip = Symbols
screen-clear = Erase all of it
cursor-place = { $on ->
    [anchor] Anchor at { cursor-figures }{ cursor-members }
    [joint] Joint at { cursor-figures }{ cursor-members }
   *[nothing] { cursor-figures }
}
cursor-figures = { NUMBER($x, maximumFractionDigits: 2) }, { NUMBER($y, maximumFractionDigits: 2) }
cursor-members = { $members ->
    [0] {""}
    [one] {" "}· one member
   *[other] {" "}· { $members } members
}
browse = Browse…
level-browse = Open a level’s file
choose-replay = A replay
choose-level = A shared level
choose-mod = A zipped mod
choose-failed = This desktop has no file dialog. Install zenity, or type the path.
associate = Open replays by double click
associated = Replays (.skreplay) and shared levels (.skl) now open in this copy of Skewback.
associate-failed = That could not be set up: { $cause }
replay-own-par = Its stars and challenges are by the par and goals that it carries, which nothing proves.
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
