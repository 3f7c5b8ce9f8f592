## The Mods screen

mods-title = 模组
mods-order = 靠上的模组覆盖靠下的。关闭模组不会丢失你在其中的进度。
mods-none = 还没有模组。请把模组的文件夹或 zip 文件放入此文件夹：
mods-loose = 零散文件
mods-game = 游戏本体
mods-open-folder = 打开文件夹
mods-sound = 没有问题
mods-errors = { $count }个错误
mods-warnings = { $count }个警告
mods-faults = 问题
mods-banner = { $count }个问题：见“模组”
mods-overrides = 覆盖关系
mods-entries = { $file }：{ $names }{ $more ->
        [0] { "" }
       *[other] ，另有{ $more }项
    }
mods-overrides-game = 覆盖游戏本体：{ $what }
mods-overrides-mod = 覆盖“{ $mod }”：{ $what }
mods-overridden = 被“{ $mod }”覆盖：{ $what }

## Its help

mods-help = 帮助
mods-help-adding = 添加模组
mods-help-adding-text = 选择“打开文件夹”，把模组的文件夹或 zip 文件放进去，它会立即启用。新战役在地图顶部选择，新语言在设置中选择。
mods-help-making = 制作模组
mods-help-making-text = 这条命令会生成一个可用的小模组。每次保存文件，游戏都会随之更新；其余说明见 docs/modding.md。
