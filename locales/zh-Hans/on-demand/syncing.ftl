sync-local-only = 你的对局只保存在此浏览器中。
sync-local-with-old-copy = 新对局只保存在此浏览器中。之前上传的内容会留在服务器上，直到你在设置中删除。
sync-local-with-lost-copy = 你的对局在此浏览器中。服务器上可能还有之前的副本，但此设备无法访问。
sync-local-but-linked = 此设备只把对局保存在此浏览器中。已关联的设备仍可能把它的对局上传到服务器。
sync-code-revoked = 你的对局在此浏览器中。关联码已被更换，所以关联已解除。
sync-erasing = 你的对局在此浏览器中。服务器上的副本正等待删除。
sync-no-games-yet = 下完的对局会保存在此浏览器中，并复制到服务器。
sync-linking = 你的对局在此浏览器中。另一台设备的对局还没同步过来。
sync-games-pending = 你的对局在此浏览器中。还有{ $count }局未上传到服务器。
sync-deletions-pending = 你的对局在此浏览器中。还有{ $count }项删除操作未同步到服务器。
sync-progress-pending = 你的对局在此浏览器中。部分谜题和课程进度还未上传到服务器。
sync-progress-rejected = 你的对局在此浏览器中，服务器上也有副本。服务器存不下更多谜题和课程进度了，这部分只保存在这里。
sync-up-to-date = 你的对局在此浏览器中，服务器上也有副本。
games-are-copied = 对局会复制到服务器。
keep-in-browser = 只保存在此浏览器中
games-are-not-copied = 新对局只留在此浏览器中。
history-recovered = 欢迎回来！此浏览器清除了你的数据，我们正在从服务器恢复。
account-recovered-local-only = 此浏览器清除了你的数据。你选择过只在此浏览器中保存对局，所以没有下载任何对局。你可以在“设置”中更改。
account-damaged = 此设备的同步设置已损坏，所以同步已关闭，也无法访问它在服务器上的副本。你的对局还在这里。你可以在“设置”中开启同步或关联设备。
account-repaired = 此设备的同步设置曾损坏，我们已从服务器恢复。
backup-offer = 如果你一段时间不来，浏览器可能会清除你的对局。想保留的话，请导出对局，或把Fourfall安装为应用。
go-to-export = 导出
link-already-linked = 此设备已经在用这个关联码了。
link-expired = 这个链接已过期或已用过。请在另一台设备上重新显示关联码，获取新链接。
link-code-revoked = 那个关联码已被更换，所以此设备未关联。这里的内容没有任何改动。请从另一台设备获取新码。
link-in-progress = 正在关联……
link-server-unreachable = 连不上服务器，此设备尚未关联。Fourfall会继续尝试。
link-storage-error = { $full ->
    [yes] 此浏览器的存储空间已满，此设备尚未关联。
   *[no] 此浏览器的存储空间不可用，此设备尚未关联。
}
link-over-limit = 两份战绩加起来超出了服务器为每位玩家保存的上限，所以没有合并。数据都没有丢失。
link-done = 已关联。你的对局会通过服务器上的副本同步。
code-loading = 正在获取关联码……
code-server-unreachable = 连不上服务器，暂时没有关联码。Fourfall会继续尝试。
code-storage-error = { $full ->
    [yes] 此浏览器的存储空间已满，无法获取关联码。
   *[no] 此浏览器的存储空间不可用，无法获取关联码。
}
code-replaced = 你有了新的关联码，旧的已失效。
code-replaced-without-copy = 你有了新的关联码。请在其他每台设备上输入它，否则它们可能会用旧码再次上传。
code-replacement-pending = 连不上服务器，旧关联码仍然有效。Fourfall会继续尝试。
code-revoked-question = 那个关联码已被更换，所以此设备未关联。服务器上的副本已转到新码名下，没有新码就无法删除。你的对局仍在此浏览器中。请在“关联设备”中输入新码，或单独重新上传这些对局。
unlinked = 此设备已解除关联，对局仍保存在这里。
code-link-incomplete = 链接不完整。请从另一台设备重新复制。
code-malformed = 关联码共九组，每组四位，由数字0到9和字母a到f组成。
code-typo = 关联码输错了。请对照另一台设备检查一下。
code-shares-nothing = 你的对局只保存在此浏览器中，所以使用这个关联码的设备一局也收不到。输入另一台设备的关联码，会开启服务器副本。
code-shares-old-copy = 新对局只保存在此浏览器中，但使用这个关联码的设备会收到服务器上已有的对局。输入另一台设备的关联码，会开启服务器副本。
erasure-in-progress = 正在从服务器删除你的数据……
erasure-server-unreachable = 连不上服务器，你的数据尚未删除。Fourfall会继续尝试。
erasure-done = 你的数据已从服务器删除。对局仍在此浏览器中。
erasure-partly-done = 此设备自己的副本已删除，但服务器上可能还有之前的副本。此设备无法访问它，请在仍与它关联的设备上删除。对局仍在此浏览器中。
erasure-found-nothing = 服务器上没有此设备能访问的数据。如果有在其他设备上创建的副本，或在此浏览器数据被清除前创建的副本，只能在与它关联的设备上删除。
erasure-rejected = 这个关联码已被更换，服务器拒绝删除你的数据。请在有新码的设备上删除。
understood = 知道了
erasure-pending = 服务器上还有你的数据。此设备一连上服务器就会删除。
erasure-storage-full = 此浏览器的存储空间已满，再次上传前会先问你。
upload-again-question = 你的对局已不在服务器上，但仍在此浏览器中。要重新上传吗？
upload-again-question-linked = 你的对局已不在服务器上，但仍在此浏览器中。要重新上传吗？上传后，拿到过此设备关联码的人都能看到。
change-storage-error = { $full ->
    [yes] 此浏览器的存储空间已满，未做任何更改。
   *[no] 此浏览器的存储空间不可用，未做任何更改。
}
save-game-storage-error = { $full ->
    [yes] 此浏览器的存储空间已满，下完的对局无法存入战绩。你仍可以在“战绩”中查看和导出它们。
   *[no] 此浏览器的存储空间不可用，下完的对局无法存入战绩。你仍可以在“战绩”中查看和导出它们。
}
download-storage-full = 此浏览器的存储空间已满，无法添加其他设备上的对局。
