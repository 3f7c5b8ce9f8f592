# Model-translated from the English.

## Pieces, by the names in rules/units.ron

unit-hunter = 猎手
unit-tiger = 猛虎
unit-monk = 武僧
unit-gunner = 炮手
unit-spearman = 枪兵
unit-crossbowman = 弩手
unit-captain = 校尉
unit-ferryman = 艄公
unit-dancer = 舞姬
unit-shieldbearer = 盾兵
unit-firebrand = 火箭手
unit-rider = 骑兵
unit-drummer = 鼓将
unit-sapper = 火药兵
unit-hound = 猎犬
unit-hookman = 钩索手
unit-catapult = 投石车
unit-magistrate = 铁面判官
unit-puppeteer = 傀儡师
unit-usurper = 篡位者
unit-cart = 粮车
unit-cart-help = 只能被推动或冲走。生命为{ $health }，碰撞会使它受损；粮车被毁即告战败。
unit-gong = 铜锣
unit-gong-help = 被击中或被撞到就会响。同一行、同一列的敌人都会转身朝向它，军令也随之转向。
unit-house = 民居
unit-house-help = 挨一次攻击或碰撞就会倒塌，不论出自谁手。敌人优先瞄准民居，其次才是侠士。
unit-keg = 火药桶
unit-keg-help = 受损即爆：对相邻四格造成1点伤害并击退。可被击退，落水则沉没，不会爆炸。

## Weapons, by the names in rules/weapons.ron

weapon-bow = 猎弓
weapon-bow-help = 对直线上首个目标造成{ $damage }点伤害。
weapon-rope-dart = 绳镖
weapon-rope-dart-help = 将直线上首个目标拉近一格。
weapon-claws = 虎爪
weapon-claws-help = 对相邻一格造成{ $damage }点伤害。
weapon-roar = 虎啸
weapon-roar-help = 击退相邻四格的目标。
weapon-staff = 禅杖
weapon-staff-help = 对相邻一格造成{ $damage }点伤害并击退。
weapon-throw = 过肩摔
weapon-throw-help = 将相邻目标举过头顶，摔到身后一格。
weapon-blast = 震山炮
weapon-blast-help = 将直线上首个目标击退一格。
weapon-firework = 烟花
weapon-firework-help = 越过一切，落在{ $range }格外：对落点造成{ $damage }点伤害，并击退其相邻四格的目标。
weapon-spear = 长枪
weapon-spear-help = 对前方{ $range }格造成{ $damage }点伤害。
weapon-crossbow = 弩箭
weapon-crossbow-help = 对直线上首个目标造成{ $damage }点伤害。
weapon-sabre = 佩刀
weapon-sabre-help = 对相邻一格造成{ $damage }点伤害。
weapon-oar = 船桨
weapon-oar-help = 横扫前方{ $range }格，把其上的东西推向使用者的右手边。
weapon-boathook = 挠钩
weapon-boathook-help = 与直线上首个目标互换位置。
weapon-fan = 舞扇
weapon-fan-help = 使直线上首个敌人背转身去，军令也随之转向。
weapon-lantern = 灯笼
weapon-lantern-help = 越过障碍，点燃{ $range }格外的那一格。
weapon-shield = 盾击
weapon-shield-help = 对相邻一格造成{ $damage }点伤害并击退。
weapon-fire-arrow = 火箭
weapon-fire-arrow-help = 对直线上首个目标造成{ $damage }点伤害，并点燃落点。
weapon-lance = 冲锋
weapon-lance-help = 冲向直线上首个目标，造成{ $damage }点伤害；若先遇深水则落水。
weapon-pick = 铁镐
weapon-pick-help = 对相邻一格造成{ $damage }点伤害。
weapon-fangs = 利齿
weapon-fangs-help = 对相邻一格造成{ $damage }点伤害。
weapon-grapnel = 钩索
weapon-grapnel-help = 把直线上首个目标拉近一格。
weapon-boulder = 巨石
weapon-boulder-help = 越过障碍，对正好{ $range }格外的一格造成{ $damage }点伤害。
weapon-gavel = 惊堂木
weapon-gavel-help = 对四周相邻格各造成{ $damage }点伤害。
weapon-needles = 飞针
weapon-needles-help = 对前方{ $range }格各造成{ $damage }点伤害。

## Terrain

tile-water = 深水
tile-water-help = 被击退落水者必定溺亡。无法行走，但可射过或跳过。
tile-rock = 岩石
tile-rock-help = 阻挡行走和射击。被击退撞上者受1点伤害。
tile-trees = 树木
tile-trees-help = 阻挡行走和射击。被击退撞上者受1点伤害。
tile-exit = 出口
tile-exit-help = 侠士或粮车要抵达的地方。
tile-rubble = 废墟
tile-rubble-help = 这里曾是一座民居，如今可以通行。
tile-arrival = 援兵
tile-arrival-help = 回合结束时，敌方{ $unit }将抵达此处。站在这里可将他挡下，但会受1点伤害。
tile-current = 急流
tile-current-help = 回合结束时，先于一切军令，把其中的东西冲走一格，甚至冲入深水。
tile-reeds = 芦苇
tile-reeds-help = 回合结束时，相邻的火焰会蔓延过来。
tile-flames = 火焰
tile-flames-help = 回合结束时，先于一切军令：对此格造成1点伤害，随后蔓延到相邻芦苇并熄灭。有人站在其中则不会蔓延。
tile-ash = 灰烬
tile-ash-help = 芦苇已烧尽，火焰不会再蔓延至此。
tile-ice = 冰面
tile-ice-help = 被推上冰面的东西会一直滑行，直到离开冰面或发生碰撞。在冰上行走是安全的。

## Traits

trait-Swims = 可在深水中行走，不会溺亡。
trait-Heavy = 无法被推动。
trait-Shield = 盾牌可挡下来自正面的射击、打击、拉拽、过肩摔与冲撞，但挡不住抛射、虎啸与碰撞。
trait-Keen = 能发现潜行者，且优先攻击侠士。
trait-Volatile = 倒下时会像火药桶一样爆炸，溺亡则不会。
trait-Drum = 其部下的军令都会执行两次。
trait-Scapegoat = 他受到的伤害由最近的部下承受。
trait-Strings = 她被击退、拉动或转身时，全体部下都会跟着动。
trait-Forger = 击倒他手下的将领不会使军令作废；只要还有将领持符，就无法夺取他的虎符。

## Goals

aim-hold = 坚守
aim-hold-help = 保住侠士与民居，撑过最后一回合，或肃清全部敌人。
aim-rout = 歼敌
aim-rout-help = 在时限内击倒全部敌人，包括援兵。
aim-fell = 斩将
aim-fell-help = 只需击倒标记的敌人，借谁的手都行。
aim-seize = 夺符
aim-seize-help = 从侧面或背后冲撞标记的将领。若他先倒下，则虎符失落，此战告败。
aim-escape = 突围
aim-escape-help = 让所有侠士同时站在出口上。
aim-deliver = 护送
aim-deliver-help = 用击退、拉动或投掷，把粮车完好地送到出口。

## Marks

mark-order = 军令
mark-order-help = 敌人脚边的红色令牌指向他的朝向，也就是攻击方向。数字是执行次序，×2表示执行两次，×表示将会作废。指向他，或指向编制中他所在的一行，即可单独查看他的军令。
mark-facing = 没有军令
mark-facing-help = 浅色箭头表示敌人的朝向。他没有军令，本回合不会攻击。
mark-danger = 危险
mark-danger-help = 带斜纹的格子会在回合结束时被击中，先执行的军令已计算在内。红线从攻击者连向它；虚线表示越过一切。紫色箭头表示随后的击退。
mark-flames = 小火苗
mark-flames-help = 回合结束后，这一格会着火。
mark-forecast = 预测
mark-forecast-help = 格子左上角的红色标签是回合结束后它将损失的生命。骷髅表示倒下，盾牌表示被盾挡下。
mark-preview = 你的瞄准
mark-preview-help = 金色表示你正在瞄准的指令的结果：受伤、倒下、击退或转向。虚影是单位将到达的位置。
mark-health = 生命
mark-health-help = 单位左侧的竖条每格代表1点生命：我方为绿色，敌方为红色，失去的变暗。
mark-letter = 字母
mark-letter-help = 同类敌人各有一个字母，战场上与编制中一致。
mark-tally = 虎符与目标
mark-tally-help = 金虎表示持有虎符的将领。红圈表示任务目标所指的敌人。
mark-arrival = 援兵
mark-arrival-help = 虚线框中的敌人虚影会在回合结束时抵达，在此之前没有军令。

## The manual and the briefing

section-Marks = 看懂战场
section-Heroes = 侠士
section-Enemies = 敌人
section-Weapons = 兵器
section-Terrain = 地形与物件
section-Goals = 目标
manual-title = 图鉴
manual-empty = 战斗中遇到的一切都会记录在这里。
manual-search = 搜索…
manual-no-match = 你遇到过的事物中没有这些字词。
briefing-title = 本关新见
briefing-begin = 开战
