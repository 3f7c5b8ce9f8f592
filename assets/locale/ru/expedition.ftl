expedition-title = Поход
expedition-locked = Сначала пройдите главу I.
expedition-set-out = В путь
expedition-best = Рекорды
expedition-no-best = Пока нет.
expedition-result = Печати: { $score } из 24, бои: { $battles } из 8, сид { $seed }
expedition-complete = Поход выигран
expedition-over = Поход окончен
expedition-stage = Поход · Бой { $battle } из { $battles }
expedition-stage-sworn = Под Клятвой · Бой { $battle } из { $battles }
expedition-standing = Счёт { $score } · Сид { $seed }
expedition-onward = В лагерь
expedition-give-up = Сдаться
expedition-give-up-question = Закончить поход? Набранный счёт останется в ваших результатах.
seed-numbered = Сид { $seed }
seed-of-today = Сид дня: { $seed }
seed-random = Случайный
seed-daily = Сид дня
seed-type = Ввести…
seed-title = Введите сид
seed-erase = Стереть
oath = Клятва
oath-sworn = Дана
oath-unsworn = Не дана
oath-help = Под Клятвой нет советов, откат возможен только в пределах хода, а поражение в конце хода заканчивает поход.
complaint-oath-hints = Под Клятвой советов нет
complaint-oath-undo = Под Клятвой откат — лишь в пределах хода
result-lost-for-good = { $reason }.
    Под Клятвой это конец похода.
result-hinted = Вы взяли совет, поэтому в счёт идут лишь печати, полученные до него.
route-River = Речная дорога
route-Marsh = Болотная дорога
route-Pass = Горная дорога
route-scouting = Идёт разведка…
route-take = Идти сюда
route-resume = Вернуться в бой
route-reward = Награда
guild-title = Гильдия
guild-has-banner = Знамя ждёт своего поста
rank-master = глава гильдии
rank-warden = старшина
rank-hunter = охотник
guild-goes = В бой
guild-rests = Отдых
guild-move = Перенос
guild-put-under = Подчинить
guild-spares = Запас
guild-relief-help = В бой идут трое. Выберите это, и { $comes } пойдёт вместо { FORM($leaves, "gen") }.
guild-no-relief-help = В бой идут трое, а больше послать некого.
banner-none = Нет знамени
expedition-about = Восемь боёв на пути, который выбираете вы; каждый точно можно выиграть. Амулеты меняют правила, раны и потери домов копятся, а счёт — это печати, полученные без советов.
expedition-coins = { $count ->
        [1] 1 монета
        [one] { $count } монета
        [few] { $count } монеты
        [many] { $count } монет
       *[other] { $count } монет
    }
expedition-houses = { $count ->
        [0] Нет домов в запасе
        [1] 1 дом в запасе
        [one] { $count } дом в запасе
        [few] { $count } дома в запасе
        [many] { $count } домов в запасе
       *[other] { $count } домов в запасе
    }
expedition-terms = Чтобы пройти тем же путём: сид { $seed }, { $squad }, ранг { $rank }, главы 1–{ $chapters }.
expedition-opened = Открыт ранг { $rank } с новым правилом: { $rule }
expedition-best-turn = Ваш лучший ход — ход { $turn } в бою { $battle }. Сражено: { $felled }{ $crossfire ->
        [0] {""}
       *[other] , своими же: { $crossfire }
    }{ $drowned ->
        [0] {""}
       *[other] , утоплено: { $drowned }
    }.
outset-rank = Ранг
outset-rank-of = { $rank } из { $ranks }
outset-reach = Враги
outset-chapters = { $count ->
        [1] Глава 1
       *[other] Главы 1–{ $count }
    }
outset-locked-squad = { $about }
    Как открыть (в любой победе): { $task }
hardship-0 = Победа в походе открывает следующий ранг, а каждый ранг добавляет правило.
hardship-1 = Вы выступаете лишь с одним домом в запасе.
hardship-2 = Вдобавок офицеров нельзя сдвинуть.
hardship-3 = Вдобавок каждый солдат поворачивается к тому, кто его ранил.
hardship-4 = Вдобавок после победы выбор из двух, а не из трёх.
hardship-5 = Вдобавок у каждого офицера щит.
route-Salt = Соляная дорога
route-Terraces = Дорога террас
route-Palace = Дворцовая дорога
route-hard = Трудный
stop-rest = Ночлег
stop-rest-help = Залечите все раны, отстройте два дома или получите три монеты.
stop-trade = Коробейник
stop-trade-help = Потратьте монеты на амулеты, знамя, оружие или мазь.
stop-event = Что-то у дороги
stop-event-help = Случай что-то получить, обычно не даром.
stop-battle-help = { $road }. { $goal }. Награда: амулет.
stop-hard-help = { $road }. { $goal }. Трудный бой, награда: знамя.
stop-boss-help = { $road }. Последний бой: { $boss }.
spoils-usual = Добыча
spoils-usual-help = За победу — амулет на выбор
spoils-hard = Богатая добыча
spoils-hard-help = За победу — знамя на выбор и 2 монеты
help-breather = Передышка: к этому бою ваши раны залечены.
help-volunteer = На этот бой к вам примкнёт доброволец, и все здоровы.
help-deserters = К вам примкнёт доброволец, все здоровы, а врагов меньше на { $count }.
choice-spoils = Добыча
choice-spoils-text = В обоз влезет что-то одно.
choice-rest = Ночлег
choice-rest-text = Никто ни во что не стреляет. Это ненадолго, так что решайте, чем заняться.
choice-trade = Коробейник
choice-trade-text = Весь товар упал с возов, причём с разных. Каждая печать в счёте даёт монету.
choice-take = Взять
choice-pass = Идти дальше
sort-charm = Амулет, для одного героя
sort-banner = Знамя, для всех под ним
sort-weapon = Оружие
sort-recruit = Новичок
reward-joins = Вступает в гильдию. Оружие: { $weapons }. Кто пропускает бой, тот лечится.
term-coins = Монеты
term-houses = Дома
term-health = Мазь
term-coins-gained = { $count ->
        [1] +1 монета
        [one] +{ $count } монета
        [few] +{ $count } монеты
        [many] +{ $count } монет
       *[other] +{ $count } монет
    }
term-coins-lost = { $count ->
        [1] Цена: 1 монета
        [one] Цена: { $count } монета
        [few] Цена: { $count } монеты
        [many] Цена: { $count } монет
       *[other] Цена: { $count } монет
    }
term-houses-gained = { $count ->
        [1] +1 дом в запас
        [one] +{ $count } дом в запас
        [few] +{ $count } дома в запас
        [many] +{ $count } домов в запас
       *[other] +{ $count } домов в запас
    }
term-houses-lost = { $count ->
        [1] Цена: 1 дом
        [one] Цена: { $count } дом
        [few] Цена: { $count } дома
        [many] Цена: { $count } домов
       *[other] Цена: { $count } домов
    }
term-health-gained = Лечит все раны
term-health-lost = Урон 1 каждому в артели, но никто не падёт
result-toll = Получено монет: { $coins }. Осталось ран: { $wounds }. Потеряно домов: { $houses }.
guild-about = Перетащите героя, оружие, амулет или знамя либо выберите сначала что, а потом куда. Знамя действует на свой пост и всех, кто ниже.
guild-news = Новое: { $name }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }
guild-unused = В обозе без дела: { $count }
guild-put-back = На место
guild-exchange = Обмен постами
guild-exchange-help = Эти двое поменяются постами. Знамёна останутся на местах.
guild-member-help = Подчините одного героя другому — с ним перейдут и его люди.
guild-moving-help = Выберите нового командира.
guild-not-under-help = Это нынешний командир.
guild-baggage = Обоз
guild-baggage-help = Положите сюда амулет или знамя, чтобы снять.
charm-none = Нет амулета
charm-none-help = Герой может носить два.
banner-none-help = Знамя на этом посту подействует на подсвеченных.
feats-title = Подвиги
feats-about = Каждый засчитывается при победе без советов, в кампании или в походе.
feats-count = { $earned } из { $total }
feat-opens-squad = Открывает артель: { $name }
feat-opens-charm = Открывает: { $name }
expedition-houses-help = Пока есть запас, за бой можно потерять один дом. Без запаса должны устоять все.
expedition-squads = Другие артели, с которыми можно выступить: { $squads }.
choice-too-dear = Нечем платить
boss-help = Последний бой. Всё, что вы собрали, — для него.
