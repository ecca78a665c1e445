imported = 已导入{ $count }局。
imported-and-skipped = 已导入{ $count }局，跳过了你已有的{ $skipped }局。
imported-puzzles = 谜题和课程进度也一起导入了。
importing = 正在导入……
import-cancelled = 已取消导入，未做任何更改。
import-unopened = 未从{ $file }导入任何内容：文件打不开。
import-too-large = 未从{ $file }导入任何内容：文件超过了{ $limit } MB的上限。
import-empty = 未从{ $file }导入任何内容：文件是空的。
import-csv = 未从{ $file }导入任何内容：这是CSV文件，只有导出的JSON文件才能导入。
import-foreign = 未从{ $file }导入任何内容：这不是Fourfall的战绩文件。
import-cut-short = 未从{ $file }导入任何内容：文件不完整。
import-syntax = 未从{ $file }导入任何内容：这不是有效的JSON（第{ $line }行有误）。
import-newer = 未从{ $file }导入任何内容：文件是第{ $number }版格式，需要更新版本的Fourfall。
import-bad-game = 未从{ $file }导入任何内容：第{ $number }局无效（{ $cause }）。
import-bad-progress = 未从{ $file }导入任何内容：第{ $number }条进度记录无效。
import-bad-puzzle = 未从{ $file }导入任何内容：第{ $number }道谜题无效。
import-lacks-storage = { $full ->
    [yes] 未从{ $file }导入任何内容：此浏览器的存储空间已满。
   *[no] 未从{ $file }导入任何内容：此浏览器的存储空间不可用。
}
record-wrong-type = 某个字段的值类型不对
record-lacks-field = 缺少字段“{ $field }”
record-bad-id = 对局的id必须是UUID
record-bad-seat = 当前版本没有其中的对手
record-bad-time = 时间不能早于1970年，格式应如{ $written }
record-unfinished = 这局棋没有下完
record-bad-ending = 当前版本没有其中的结束方式
record-ended-twice = 对局已在棋盘上结束，却又写了另一种结束方式
record-bad-result = 结果与结束方式不符
record-bad-friend = 朋友的名字超过了{ $limit }个字符
record-bad-venue = 对局场所与对局双方不符
file-not-saved = 浏览器拒绝保存这个文件。
keep-and-move = 保存和迁移对局
app-has-own-storage = 这个已安装的应用有独立的存储空间。你在Safari中下的对局，要迁移过来才会出现在这里。
app-would-have-own-storage = 如果在此设备上把Fourfall安装为应用，它会有独立的存储空间。你的对局要迁移过去才会出现在应用里。
export-json = 导出JSON
export-csv = 导出CSV
import = 导入
