mods-title = Моды
mods-order = Мод перекрывает те, что ниже. Если его выключить, сыгранное в нём не пропадёт.
mods-none = Модов нет. Положите папку или zip мода в эту папку:
mods-loose = Отдельные файлы
mods-game = Игра
mods-open-folder = Открыть папку
mods-sound = Проблем нет
mods-errors = { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
        [many] { $count } ошибок
       *[other] { $count } ошибок
    }
mods-warnings = { $count ->
        [one] { $count } замечание
        [few] { $count } замечания
        [many] { $count } замечаний
       *[other] { $count } замечаний
    }
mods-faults = Проблемы
mods-banner = { $count ->
        [one] { $count } проблема
        [few] { $count } проблемы
        [many] { $count } проблем
       *[other] { $count } проблем
    }: см. «Моды»
mods-overrides = Замены
mods-entries = { $file }: { $names }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    }
mods-overrides-game = Поверх игры: { $what }
mods-overrides-mod = Поверх «{ $mod }»: { $what }
mods-overridden = Перекрыто модом «{ $mod }»: { $what }

mods-help = Справка
mods-help-adding = Как добавить мод
mods-help-adding-text = Нажмите «Открыть папку» и положите туда папку или zip мода. Он включится сразу. Новая кампания выбирается вверху карты, новый язык — в настройках.
mods-help-making = Как создать свой
mods-help-making-text = Эта команда создаёт небольшой рабочий мод. Игра подхватывает каждый файл при сохранении; остальное описано в docs/modding.md.
