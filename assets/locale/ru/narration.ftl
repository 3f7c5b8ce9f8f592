told-placed = { $name } на { $tile }
told-walk = { $unit } идёт на { $tile }.
told-jump = { $unit } прыгает на { $tile }.
told-dash = { $unit } делает рывок на { $tile }.
told-fire = { $unit } целится { $way ->
        [North] вверх
        [East] вправо
        [South] вниз
       *[West] влево
    } и применяет { FORM($weapon, "acc") }.
told-lands = Падает на { $tile }.
told-miss = Мимо.
told-switch = { $unit } берёт { FORM($weapon, "acc") }.
told-form = { $unit } превращается в { FORM($form, "acc") }.
told-prowl = { $unit } уходит в тень.
told-unprowl = { $unit } выходит из тени.
told-pushed = { FORM($unit, "acc") } сдвигает на { $tile }.
told-collides = { $unit } врезается в { FORM($other, "acc") }.
told-stopped = { FORM($unit, "acc") } не удаётся сдвинуть.
told-seize = { $count ->
        [0] { $unit } захватывает бирку { FORM($other, "gen") }.
        [one] { $unit } захватывает бирку { FORM($other, "gen") } и в этот ход командует { $count } солдатом.
       *[other] { $unit } захватывает бирку { FORM($other, "gen") } и в этот ход командует { $count } солдатами.
    }
told-wound = { $unit } получает урон { $damage }, остаётся здоровья: { $health }.
told-falls = { GENDER($unit) ->
        [feminine] { $unit } сражена.
       *[other] { $unit } сражён.
    }
told-drowns = { $unit } тонет.
told-destroyed = { GENDER($unit) ->
        [feminine] { $unit } разрушена.
       *[other] { $unit } разрушен.
    }
told-sinks = { $unit } идёт ко дну.
told-burst = Взрыв на { $tile }.
told-parried = { $unit } отражает удар щитом.
told-turned = { $unit } поворачивается { $way ->
        [North] вверх
        [East] вправо
        [South] вниз
       *[West] влево
    }.
told-obey = { $unit } исполняет приказ.
told-rewritten = { $unit } получает другой приказ.
told-renumbered = Теперь у { FORM($unit, "gen") } приказ { $number }.
told-cancelled = { $unit } теряет приказ { $number }.
told-enlists = { $unit } переходит к другому офицеру.
told-defects = { $unit } меняет армию.
told-asleep = { $unit } засыпает.
told-wary = { $unit } теперь начеку.
told-alarmed = { GENDER($unit) ->
        [feminine] { $unit } встревожена.
       *[other] { $unit } встревожен.
    }
told-charm = Срабатывает: { $name }.
told-ring = Звенит гонг на { $tile }.
told-flames = Вспыхивает пламя: { $tiles }.
told-release = Захваченные солдаты возвращаются в свою армию.
told-arrive = { $unit } прибывает на { $tile }.
told-blocked = { $unit } не может прибыть на { $tile }: клетка занята.
told-aim = { $unit } получает приказ { $number } и смотрит { $way ->
        [North] вверх
        [East] вправо
        [South] вниз
       *[West] влево
    }.
told-turn = Начинается ход { $turn } из { $turns }.
told-victory = Бой выигран.
told-defeat = Бой проигран. { $reason }.

log-title = Журнал боя
log-about = Последний шаг — сверху. Столбцы обозначены буквами слева направо, ряды — числами сверху вниз.
log-empty = Пока ничего не произошло.

read-keys = Курсор: { $directions }. { $read-board } читает поле, { $next-threat } — следующую угрозу, { $read-forecast } — прогноз, { $describe } — всё о том, что под курсором. { $battle-log } открывает журнал.
read-size = Поле идёт от a1 слева вверху до { $tile } справа внизу.
read-group = { $name }: { $tiles }.
read-open-ground = Открытое место
read-current = Течение, несёт { $way ->
        [North] вверх
        [East] вправо
        [South] вниз
       *[West] влево
    }
read-waymark = Указатель, направлен { $way ->
        [North] вверх
        [East] вправо
        [South] вниз
       *[West] влево
    }
read-health = Здоровье { $health } из { $full }.
read-faces = Смотрит { $way ->
        [North] вверх
        [East] вправо
        [South] вниз
       *[West] влево
    }.
read-officer = Офицер с биркой.
read-under = Под началом { FORM($other, "gen") }.
read-target = Это цель боя.
read-holds = В руках: { $weapon }.
read-can-both = Остались манёвр и атака.
read-can-move = Остался манёвр.
read-can-fire = Осталась атака.
read-can-neither = Манёвр и атака потрачены.
read-arrival = { $unit } прибудет на { $tile } в конце хода.
read-danger = { $count ->
        [one] Эту клетку поразит приказ { $numbers }.
       *[other] Эту клетку поразят приказы { $numbers }.
    }
read-cursor = Курсор на { $tile }.
read-marked = Клетка с меткой: { $tile }.
read-selected = Выбор: { $unit }.
read-armed = { $verb }: выберите направление.
read-disarmed = Прицел снят.
read-outcome = Если подтвердить:
read-threat = Приказ { $number }, угроза { $place } из { $count }: { $unit }.
read-no-threat = Ни у одного врага нет приказа.
read-undone = Откат. { $step }.
read-travelled = Сейчас: { $step }.
read-challenge-met = Испытание пока выполняется: { $task }.
read-challenge-open = Испытание ещё не выполнено: { $task }.
read-challenge-failed = Испытание провалено: { $task }.
read-point = Шаг { $number }

touch-again = Коснитесь ещё раз, чтобы выполнить
