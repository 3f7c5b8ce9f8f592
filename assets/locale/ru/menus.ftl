game-name = Tiger Tally

loading = Загрузка…
failure-title = Не удалось загрузить файл
failure-missing = Нет ресурса { $path }.
failure-outside = Путь к картинке ведёт за пределы ресурсов.
failure-back = Назад

title-tagline = Переиначьте приказ. Перехватите власть.
title-play = Играть
title-continue = Продолжить
title-missions = Миссии
title-settings = Настройки
title-quit = Выход
menu-choose = Выбрать
menu-confirm = Принять
menu-back = Назад
missions-in-progress = Идёт бой
missions-locked = Чтобы открыть, выиграйте ещё { $wins ->
        [1] одну
       *[other] { $wins }
    } из предыдущих миссий.
missions-is-locked = Закрыто
missions-opens-next = На очереди
missions-seals = Печати: { $earned } из { $total }
missions-campaign = Кампания
missions-teaches = урок: { $verb }

pause-title = Пауза
pause-resume = Продолжить
pause-unplugged = Геймпад отключён.
pause-saved = Каждый шаг сохраняется сам.
pause-unsaved = Последние шаги не сохранены.
pause-afresh = Заново в новой версии
pause-missions = Покинуть бой
pause-quit = Выйти из игры
result-victory = Победа
result-defeat = Поражение
result-lost =
    { $reason }.
    Любой шаг можно откатить.
result-next = Следующая миссия
result-steps = { $steps ->
        [1] За один шаг
        [one] За { $steps } шаг
        [few] За { $steps } шага
        [many] За { $steps } шагов
       *[other] За { $steps } шагов
    }
result-undo = Откатить шаг
result-under-par = На { $by } меньше нормы ({ $par })
result-on-par = Ровно по норме
result-over-par = На { $by } больше нормы ({ $par })
result-pale = Бледная печать получена с советом. Добудьте её без советов, и она станет красной.
result-unsealed = Бой из этой записи — не из ваших миссий и печатей не даёт.
record-steps = { $count ->
        [one] шаг
        [few] шага
        [many] шагов
       *[other] шагов
    }
record-felled = сражено врагов
record-crossfire = своими же
record-drowned = утоплено
record-seized = { $count ->
        [one] бирка захвачена
        [few] бирки захвачены
        [many] бирок захвачено
       *[other] бирок захвачено
    }
record-defected = сменило армию
record-undone = { $count ->
        [one] шаг взят назад
        [few] шага взято назад
        [many] шагов взято назад
       *[other] шагов взято назад
    }
record-won = выиграно миссий
record-seals = печатей
record-unaided = из них без советов

warning-title = Закончить ход?
warning-loses = Бой будет проигран. { $reason }.
warning-loses-all = Бой будет проигран, а под Клятвой это конец похода. { $reason }.
warning-unused = Остались манёвр или Атака: { $units }.
warning-back = Играть дальше
quit-title = Выйти без сохранения?
quit-text = Последние изменения не удалось сохранить, и они пропадут. Игра пробует снова и закроется, как только получится.
quit-anyway = Всё равно выйти

notice-title = Внимание
notice-dismiss = Ясно
notice-unsaved = Сохранить не удалось, но можно играть: игра будет пробовать снова. { $cause }
notice-unusable = Не удалось использовать файл. { $cause }
notice-newer = Файл { $path } — из более новой версии игры.
notice-set-aside = Он сохранён как { $path }: при желании исправьте его и переименуйте.
notice-left-alone = Отложить его не удалось, и перезаписан он не будет.
notice-fallback = Игра продолжится с его последней исправной копии.
notice-no-fallback = Исправной копии нет, поэтому игра продолжится без него.
notice-binding = Одна строка настроек пропущена, остальные действуют. { $cause }
notice-shared = Запись сохранена как { $path }. Отправьте файл другу: он посмотрит её, указав имя файла команде «tiger-tally replay».
notice-not-shared = Не удалось сохранить запись. { $cause }
notice-not-opened = В этой системе нечем открыть папку. Вот путь к ней: { $path }
notice-no-chinese-font = В системе нет шрифта для языка «{ $language }», поэтому игра останется на английском. Установите Noto Sans CJK и запустите игру снова. Пакет называется fonts-noto-cjk в Debian и Ubuntu, google-noto-sans-cjk-fonts в Fedora и noto-fonts-cjk в Arch.

story-next = Далее
story-skip = Пропустить
credits-title = Авторы
credits-thanks = Спасибо за игру.
credits-made = Правила, миссии, сюжет, рисунки, музыку и код для этой игры создали языковые модели. На все языки, кроме английского, её тоже перевела модель.
credits-built = Написано на Rust и Bevy с leafwing-input-manager, serde, ron, Fluent и resvg.
credits-fonts = Шрифты: Noto Sans и DejaVu Serif.
credits-licence = Свободная программа под лицензией MIT или Apache-2.0.
