preview-image-alt = 一局四子棋
app-description = 和电脑或朋友下四子棋。
boot-failure = Fourfall无法启动。首次使用需要联网，请刷新重试。
browser-too-old = 此浏览器版本太旧或关闭了WebAssembly，无法运行Fourfall。需要Safari 16.4（iOS 16.4）、Chrome 111、Firefox 115或更新的版本。
needs-javascript = Fourfall需要JavaScript才能下棋，不过没有它也能阅读指南。
language-name = 简体中文
