# Every language falls back to these. To add one, put a file like this in a folder such as locale/fr.
campaign-my-mod = The Scout’s Tale
chapter-my-mod = At the River
mission-my-mod-ford = The Ford
unit-my-mod-scout = Scout
weapon-my-mod-sling = Sling
weapon-my-mod-sling-help = { $damage } damage and a shove, exactly { $range } tiles off.
