game-damaged = No se pudo leer tu partida guardada. La copia dañada se apartó, pero no se borró.
settings-damaged = No se pudieron leer tus ajustes. La copia dañada se apartó, pero no se borró.
other-version-open = Hay otra pestaña con una versión distinta de Fourfall, así que esta no puede guardar.
other-tab-load-failed = Esta pestaña no pudo cargar lo que guardó otra, así que no puede guardar. Comprueba tu conexión.
cannot-save = Fourfall no puede guardar: el almacenamiento del navegador está bloqueado o lleno. Puedes seguir jugando.
