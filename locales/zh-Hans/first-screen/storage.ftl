game-damaged = 无法读取你保存的对局。损坏的数据已另行保留，没有删除。
settings-damaged = 无法读取你的设置。损坏的数据已另行保留，没有删除。
other-version-open = 另一个标签页正在运行不同版本的Fourfall，所以此标签页无法保存。
other-tab-load-failed = 无法加载另一个标签页保存的内容，所以此标签页无法保存。请检查网络。
cannot-save = Fourfall无法保存：此浏览器的存储空间已满或被禁用。你仍然可以下棋。
