nav-label = 页面
shortcuts = 键盘快捷键
shortcuts-with-key = 键盘快捷键（?）
mute = 静音
mute-with-key = 静音（M）
settings = 设置
close = 关闭
dismiss = 忽略
notices = 通知
new-version = Fourfall的新版本已就绪。
reload = 刷新
daily-link = { $done ->
    [yes] 每日一题 ✓ { $count }天
   *[no] { $count ->
        [0] 每日一题
       *[other] 每日一题 · { $count }天
    }
}
