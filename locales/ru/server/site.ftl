preview-image-alt = Партия в «четыре в ряд»
app-description = «Четыре в ряд» с компьютером или с другом.
boot-failure = Не удалось запустить Fourfall. Для первого запуска нужен интернет. Обновите страницу.
browser-too-old = Этот браузер слишком стар для Fourfall, или в нём отключён WebAssembly. Нужен Safari 16.4 (iOS 16.4), Chrome 111, Firefox 115 или новее.
needs-javascript = Для игры в Fourfall нужен JavaScript. Справку можно читать и без него.
language-name = Русский
