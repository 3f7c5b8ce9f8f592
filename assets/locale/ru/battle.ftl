verb-jump = Прыжок
verb-dash = Рывок
verb-fire = Атака
verb-switch = Оружие
verb-form = Облик
verb-prowl = Тень
verb-unprowl = Из тени
help-jump = Манёвр: прыжок { $lengths ->
        [0] по прямой
        [1] длиной ровно { $jump }
       *[other] длиной { $jump }
    } через что угодно. Враг, через которого вы прыгнули, поворачивается в направлении прыжка вместе с приказом.
help-dash = Манёвр: пробежать { $dash ->
        [0] по прямой
        [one] до { $dash } клетки
       *[other] до { $dash } клеток
    } и толкнуть встречного.{ $seizes ->
        [1] {" "}Удар офицеру в бок или спину захватит бирку: его отряд ваш на этот ход.
       *[0] {" "}Если тот врежется, урон 1 ему и преграде; в воде он утонет.
    }
help-fire = Раз в ход: применить оружие в руках.
help-switch = Бесплатно: взять другое оружие, даже прицеливаясь.
help-form = Бесплатно, раз в ход: превратиться в { FORM($form, "acc") }{ $armed ->
        [0] , без оружия
       *[other] . Оружие: { $weapons }
    }.{ $lengths ->
        [0] {" "}Не прыгает.
       *[other] {" "}Прыжок: { $jump }.
    }{ $seizes ->
        [0] {" "}Не захватывает бирки.
       *[1] {" "}Захватывает бирки.
    }
help-form-none = Герой с двумя обликами меняет один на другой.
help-prowl = Вместо Атаки: уйти в тень. Ходьба { $walk }, даже сквозь врагов; в вас не целятся; урон следующей Атаки ×{ $times }. Уже отданные приказы по-прежнему бьют.

card-move = Манёвр
card-strike = Атака
card-prowling = В тени
card-seized = В этот ход подчиняется вам
about-friend = Здоровье { $health } из { $full }. Ходьба { $walk }.
about-kind = Здоровье { $health }. Ходьба { $walk }.
about-rank = Офицер: у него есть отряд и бирка, которую можно захватить.
about-drummed = Под барабан приказ исполняется дважды.
about-enemy = Здоровье { $health } из { $full }. Ходьба { $walk }. Смотрит { $facing ->
        [North] вверх
        [East] вправо
        [South] вниз
       *[West] влево
    }.
about-weapon = { $name }: { $help }
about-order-hits = Цели приказа { $number }: { $victims }.
about-order-misses = Приказ { $number } ни во что не попадёт.
about-order-drowns = Приказ { $number } заведёт его в глубокую воду.
about-order-cancelled = Приказ { $number } не будет исполнен.
list-separator = {", "}
list-and = { $others } и { $last }
list-or = { $others } или { $last }
unit-lettered = { $name } { $letter }
about-no-order = В этот ход приказа нет.
about-drill = Приказ: { $deeds }.
deed-march = марш на { $tiles }
deed-leap = прыжок на { $tiles }
deed-dash = рывок на { $tiles }
deed-fire = атака
list-then = { $others }, затем { $last }
about-asleep = Спит. Услышит героя, закончившего ход не дальше 2 клеток, если тот не в тени.
about-wary = Начеку. Герой, закончивший ход у него на виду, встревожит его.
about-army-Red = Из армии Красных.
about-army-White = Из армии Белых.
about-officer = Офицер, подчинённых: { $troop }. Если он падёт или лишится бирки, их приказы отменятся.
about-prowling = В тени: враги сюда не целятся.

turn = Ход { $turn } из { $turns }
turn-orders = Исполнение
turn-enemy = Ход врага
goal = Цель
goal-hold = Продержитесь { $turns ->
        [1] этот ход
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } ходов
    }
goal-rout = Сразите всех врагов за { $turns } { $turns ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }
goal-fell = Сразите { FORM($target, "acc") } с меткой за { $turns } { $turns ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }
goal-seize = Захватите бирку { FORM($target, "gen") } с меткой за { $turns } { $turns ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }
goal-escape = Дойдите до выхода за { $turns } { $turns ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }: { $heroes }
goal-deliver = Доставьте телегу к выходу за { $turns } { $turns ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }
goal-truce = Оставьте одну армию за { $turns } { $turns ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }
goal-with-houses = { $goal }. { $spare ->
        [0] Сохраните все дома
        [1] Можно потерять один дом
        [one] Можно потерять { $spare } дом
        [few] Можно потерять { $spare } дома
        [many] Можно потерять { $spare } домов
       *[other] Можно потерять { $spare } домов
    }
challenge = Испытание
challenges = Испытания
challenge-unhurt = Герои без ран
challenge-houses = Сохраните все дома
challenge-spare = Пощадите всех врагов
challenge-quick = Победа за { $number } { $number ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }
challenge-without-jump = Без Прыжков
challenge-without-dash = Без Рывков
challenge-without-switch = Не меняйте оружие
challenge-without-form = Не меняйте облик
challenge-without-prowl = Без ухода в тень
challenge-without-tally = Без захвата бирок
challenge-fell = { $number ->
        [1] Сразите врага
        [one] Сразите { $number } врага
       *[other] Сразите { $number } врагов
    }
challenge-drown = { $number ->
        [1] Утопите врага
        [one] Утопите { $number } врага
       *[other] Утопите { $number } врагов
    }
challenge-crossfire = { $number ->
        [1] Пусть враг сразит врага
        [one] Пусть враги сразят { $number } своего
       *[other] Пусть враги сразят { $number } своих
    }
challenge-seize = { $number ->
        [1] Захватите бирку
        [one] Захватите { $number } бирку
        [few] Захватите { $number } бирки
        [many] Захватите { $number } бирок
       *[other] Захватите { $number } бирок
    }
challenge-burst = { $number ->
        [1] Взрыв бочонка
        [one] Взрыв { $number } бочонка
        [few] Взрыв { $number } бочонков
        [many] Взрыв { $number } бочонков
       *[other] Взрыв { $number } бочонков
    }
challenge-burn = { $number ->
        [1] Сразите врага пламенем
        [one] Сразите пламенем { $number } врага
       *[other] Сразите пламенем { $number } врагов
    }
challenge-defect = { $number ->
        [1] Пусть враг сменит армию
        [one] Пусть { $number } враг сменит армию
        [few] Пусть { $number } врага сменят армию
        [many] Пусть { $number } врагов сменят армию
       *[other] Пусть { $number } врагов сменят армию
    }
challenge-unseen = Не тревожьте часовых
challenge-counted = { $task } ({ $done }/{ $number })
challenge-open = По желанию: выполните и победите — получите печать.
challenge-met = Пока всё так: победите — и печать ваша.
challenge-earned = Эта печать ваша.
seal-earned = Получена
seal-hinted = Получена с советом
seal-open = Не получена
challenge-unsealed = Выполнено, но эта победа печати не даёт.
challenge-failed = Пока провалено. Откатите шаги и попробуйте снова; печати разных побед суммируются.

chain = Цепь командования
chain-no-order = без дела
chain-yours = ваш
chain-asleep = спит
chain-wary = начеку
chain-at-once = сразу
chain-misses = мимо
chain-drowns = утонет
chain-cancelled = отменён
chain-several = { $count } { $count ->
        [one] цель
        [few] цели
        [many] целей
       *[other] целей
    }
chain-more = Ещё { $count } без приказа
chain-coming = После хода { $count ->
        [one] прибудет
       *[other] прибудут
    } ещё { $count }

forecast-now = Если закончить ход сейчас
forecast-after = Если сделать так и закончить ход
forecast-this = Если сделать так
forecast-unfolding = Вы закончили ход
forecast-over = Бой окончен
forecast-safe = Потерь не будет
forecast-costly = Будут потери
forecast-loses = Вы проиграете бой
forecast-wins = Вы выиграете бой
forecast-lost = Вы проиграли бой
forecast-won = Вы выиграли бой
forecast-separator = {". "}
forecast-houses = { $count ->
        [1] Рухнет дом
        [one] Рухнет { $count } дом
        [few] Рухнут { $count } дома
        [many] Рухнут { $count } домов
       *[other] Рухнут { $count } домов
    }
forecast-enemies = { $count ->
        [1] Падёт враг
        [one] Падёт { $count } враг
        [few] Падут { $count } врага
        [many] Падут { $count } врагов
       *[other] Падут { $count } врагов
    }
forecast-alarmed = { $count ->
        [1] Встревожится часовой
        [one] Встревожится { $count } часовой
       *[other] Встревожатся { $count } часовых
    }
forecast-defectors = { $count } { $count ->
        [one] сменит
       *[other] сменят
    } армию
forecast-bell = Ударит колокол
forecast-hero-hurt = { $hero } получит урон { $damage }
forecast-hero-falls = { $hero } падёт
forecast-hero-slain = { $cause } сразит { FORM($hero, "acc") }
forecast-hero-drowns = { $hero } утонет
forecast-hero-burns = { $hero } сгорит
forecast-cart-sinks = { $hero } затонет
forecast-tally-lost = Офицер с меткой падёт, и его бирка пропадёт
forecast-out-of-time = Время выйдет, а цель не достигнута
defeat-hero = { GENDER($hero) ->
        [feminine] { $hero } пала
       *[other] { $hero } пал
    }
defeat-houses = { $count ->
        [1] Дом разрушен
        [one] Разрушен { $count } дом
        [few] Разрушены { $count } дома
        [many] Разрушены { $count } домов
       *[other] Разрушены { $count } домов
    }
defeat-tally = Бирка пропала вместе с офицером
defeat-cart = Телега потеряна
defeat-bell = Ударил колокол
defeat-time = Время вышло

callout-seize = { $count ->
        [0] Захватить бирку
        [1] Захватить 1 солдата
        [one] Захватить { $count } солдата
       *[other] Захватить { $count } солдат
    }
callout-shield = Щит отразит удар
callout-hand-over = К нему { $count ->
        [one] перейдёт
       *[other] перейдут
    } { $count }
complaint-out-of-reach = Этим оружием отсюда туда не попасть
complaint-no-direction = Сначала укажите цель или направление
complaint-no-undo = Нечего откатывать
complaint-no-redo = Нечего возвращать
complaint-all-spent = Все уже сходили: закончите ход
refusal-battle-over = Бой окончен
refusal-not-yours = Вам не подчиняется
refusal-withheld = Не в этой миссии: научитесь позже
refusal-unable = Этот боец так не умеет
refusal-prowling = В тени нет Прыжка и Рывка
refusal-stuck = Из топи не выйти: нужен Прыжок или Рывок
refusal-already-moved = Манёвр в этот ход уже был
refusal-already-struck = Атака в этот ход уже была
refusal-already-changed = Облик в этот ход уже менялся
refusal-just-left-prowl = Снова в тень — со следующего хода
refusal-off-board = Это за краем поля
refusal-occupied = Клетка занята
refusal-water = Там глубокая вода
refusal-too-far = Туда не дойти
refusal-not-a-jump = Прыгают только по прямой
refusal-no-room = Некуда бежать и нечего толкать

hint-thinking = Ищем путь… { $cancel } — прервать.
hint-priced = После совета победа в этом бою не даст очков. { $hint } — взять совет, { $cancel } — отказаться.
hint-who = { $reason } Выберите { FORM($unit, "acc") }: { $hint } покажет, как быть.
hint-averts = Приказ { $order } поразит { FORM($victim, "acc") }; { $remedy }.
hint-averts-house = Приказ { $order } поразит { $which ->
        [only] дом
        [north] северный дом
        [south] южный дом
        [west] западный дом
        [east] восточный дом
       *[other] один из домов
    }; { $remedy }.
hint-remedy-felled = врага можно сразить
hint-remedy-drowned = врага можно успеть утопить
hint-remedy-seized = захват бирки его отменит
hint-remedy-turned = врага можно развернуть
hint-remedy-turned-on = развёрнутый враг поразит { FORM($other, "acc") }
hint-remedy-moved = врага можно сдвинуть с линии
hint-remedy-moved-on = сдвинутый враг поразит { FORM($other, "acc") }
hint-remedy-dodged = ещё есть время уйти
hint-remedy-rewritten = приказ можно переписать
hint-remedy-lulled = врага можно усыпить
hint-remedy-provoked = можно вынудить врага исполнить его раньше
hint-remedy-blocked = удару можно помешать
hint-wins = Бой можно выиграть в этот ход.
hint-seizes = В этот ход можно захватить бирку { FORM($enemy, "gen") }.
hint-fells = В этот ход можно сразить { FORM($enemy, "acc") }.
hint-prepares = Этот ход — подготовка к следующему.
hint-moves = { $enemy } больше пригодится в другом месте.
hint-keeps-quiet = Если всё так оставить, ударит колокол.
hint-wins-over = { FORM($enemy, "acc") } можно заставить сменить армию.
hint-what = { $unit }: { $deed }. { $hint } — выполнить.
hint-end-turn = В этот ход больше ничего не нужно. Закончите его: { $end-turn }.
hint-impossible = { $goal ->
        [win] Отсюда бой не выиграть
       *[seal] Отсюда эту печать не получить
    }. { $hint } откатит { $steps ->
        [1] один шаг
        [one] { $steps } шаг
        [few] { $steps } шага
        [many] { $steps } шагов
       *[other] { $steps } шагов
    } — туда, откуда путь известен.
hint-not-found = Отсюда путь не найден. { $hint } откатит { $steps ->
        [1] один шаг
        [one] { $steps } шаг
        [few] { $steps } шага
        [many] { $steps } шагов
       *[other] { $steps } шагов
    } — туда, откуда он известен.
hint-stumped = Путь не найден ни отсюда, ни с прежних шагов.
hint-walk = идите на клетку с меткой
hint-jump = Прыжок по стрелке
hint-dash = Рывок по стрелке
hint-fire = примените { FORM($weapon, "acc") } как показано
hint-switch = возьмите { FORM($weapon, "acc") }
hint-form = смените облик
hint-prowl = уход в тень
hint-unprowl = выход из тени
hint-goal-win = Советы ведут к победе
hint-goal-challenge = Советы ведут к испытанию { $number }
hint-goal-all = Советы ведут ко всем печатям

step-start = Начало боя
step-numbered = Шаг { $number }: { $deed }
step-walk = { $unit } идёт
step-jump = { $unit } прыгает
step-dash = { $unit }: Рывок
step-seize = { $unit } захватывает бирку
step-fire = { $unit } применяет { FORM($weapon, "acc") }
step-switch = { $unit } меняет оружие
step-form = смена облика
step-prowl = { $unit } уходит в тень или из тени
step-end-turn = конец хода
tree-won = Победа: шаг { $steps }
tree-lost = Поражение
tree-open = Не окончено
tree-place = Ветка { $branch } из { $branches }
tree-close = Играть отсюда
tree-travel = Перейти
replay-title = Запись
replay-watch = Лучшая запись
replay-take-over = Играть отсюда
replay-save = Сохранить
replay-leave = Выйти
replay-altered = { $name } (изменено)
replay-differs = Запись отличается от вашей миссии и печатей не даёт. { $differences }{ $more ->
    [0] {""}
   *[other] {" "}И ещё { $more }.
}
differs-damage = { $name }: урон { $own }, а не { $original }.
differs-health = { $name }: здоровье { $own }, а не { $original }.
differs-weapon = { $name }: действует иначе.
differs-unit = { $name }: другие манёвры, свойства или оружие.
differs-turns = Последний ход — { $own }, а не { $original }.
differs-prowl = Тень действует иначе.
differs-ground = Другая местность.
differs-start = Другая расстановка.
differs-goal = Другая цель.
differs-challenges = Другие испытания.
differs-verbs = Закрыты другие приёмы.
