game-name = Tiger Tally

## Loading

loading = Loading…
failure-title = The game could not load a file
failure-missing = The asset { $path } is missing.
failure-outside = A picture's path leads outside the assets.
failure-back = Back

## The title and the mission list

title-tagline = Bend their orders. Steal their command.
title-play = Play
title-continue = Continue
title-missions = Missions
title-settings = Settings
title-quit = Quit
menu-choose = Choose
menu-confirm = Confirm
menu-back = Back
missions-in-progress = In progress
missions-locked = Win { $wins ->
        [1] one more
       *[other] { $wins } more
    } of the missions before it to open this one.
missions-is-locked = Locked
missions-opens-next = Opens next
missions-seals = { $earned } of { $total } seals
missions-campaign = Campaign
missions-teaches = teaches { $verb }

## Pause and result

pause-title = Paused
pause-resume = Resume
pause-unplugged = A gamepad was disconnected.
pause-saved = Every step is saved as you play.
pause-unsaved = Your latest steps are not saved.
pause-afresh = Abandon for new version
pause-missions = Leave battle
pause-quit = Quit game
result-victory = Victory
result-defeat = Defeat
result-lost =
    { $reason }.
    Any step can be undone.
result-next = Next mission
result-steps = { $steps ->
        [1] In one step
       *[other] In { $steps } steps
    }
result-undo = Undo last step
result-under-par = { $by } under the par of { $par }
result-on-par = Exactly on par
result-over-par = { $by } over the par of { $par }
result-pale = A pale seal was won with a hint. Win it without one to turn it red.
result-unsealed = This replay’s battle is none of your missions, so it earns no seals.
record-steps = { $count ->
        [1] step
       *[other] steps
    }
record-felled = enemies felled
record-crossfire = by their own side
record-drowned = drowned
record-seized = { $count ->
        [1] tally seized
       *[other] tallies seized
    }
record-defected = changed armies
record-undone = { $count ->
        [1] step thought better of
       *[other] steps thought better of
    }
record-won = missions won
record-seals = seals
record-unaided = of them with no hint

## The warning before End turn

warning-title = End the turn?
warning-loses = That would lose the battle. { $reason }.
warning-loses-all = That would lose the battle and, under the Oath, end the expedition. { $reason }.
warning-unused = These can still move or fire: { $units }.
warning-back = Keep playing
quit-title = Quit without saving?
quit-text = Your latest changes could not be saved, and would be lost. The game keeps trying, and closes as soon as they are.
quit-anyway = Quit anyway

## Notices

notice-title = Please note
notice-dismiss = OK
notice-unsaved = Not saved, but you can play on while the game keeps trying. { $cause }
notice-unusable = A file could not be used. { $cause }
notice-newer = { $path } is from a newer version of the game.
notice-set-aside = It is kept as { $path }, to mend and rename if you wish.
notice-left-alone = It could not be moved aside, and will not be overwritten.
notice-fallback = The game goes on from its last good copy.
notice-no-fallback = There was no good copy, so the game goes on without it.
notice-binding = One line of the settings was passed over; the rest stand. { $cause }
notice-shared = The replay is saved as { $path }. Send that file to a friend, who can watch it by giving its name to "tiger-tally replay".
notice-not-shared = The replay could not be saved. { $cause }
notice-not-opened = This system has nothing to open a folder with. It is { $path }
notice-no-chinese-font = This system has no font for the language { $language }, so the game stays in English. Install Noto Sans CJK, then start the game again. Its package is fonts-noto-cjk on Debian and Ubuntu, google-noto-sans-cjk-fonts on Fedora, and noto-fonts-cjk on Arch.

## The story, and the credits

story-next = Next
story-skip = Skip
credits-title = Credits
credits-thanks = Thank you for playing.
credits-made = Rules, missions, story, pictures, music and code were made for this game by language models, and every language but English is model-translated.
credits-built = Built in Rust on Bevy, with leafwing-input-manager, serde, ron, Fluent and resvg.
credits-fonts = Set in Noto Sans and DejaVu Serif.
credits-licence = Free software, under the MIT or the Apache-2.0 licence.
