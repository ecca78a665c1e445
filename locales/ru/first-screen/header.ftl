nav-label = Страницы
shortcuts = Горячие клавиши
shortcuts-with-key = Горячие клавиши (?)
mute = Без звука
mute-with-key = Без звука (M)
settings = Настройки
close = Закрыть
dismiss = Скрыть
notices = Уведомления
new-version = Готова новая версия Fourfall.
reload = Обновить
daily-link = { $done ->
    [yes] { $count ->
        [one] Задача дня ✓ { $count } день
        [few] Задача дня ✓ { $count } дня
        [many] Задача дня ✓ { $count } дней
       *[other] Задача дня ✓ { $count } дня
    }
   *[no] { $count ->
        [0] Задача дня
        [one] Задача дня · { $count } день
        [few] Задача дня · { $count } дня
        [many] Задача дня · { $count } дней
       *[other] Задача дня · { $count } дня
    }
}
