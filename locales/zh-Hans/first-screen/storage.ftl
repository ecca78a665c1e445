game-damaged = 读不出你保存的对局。损坏的副本已保留。
settings-damaged = 读不出你的设置。损坏的副本已保留。
other-version-open = 此标签页无法保存：另一个标签页开着不同版本的Fourfall。
other-tab-load-failed = 此标签页无法保存：没能加载另一个标签页的更改。请检查网络。
cannot-save = Fourfall无法保存：此浏览器的存储空间已满或被禁用。你仍然可以下棋。
