game-damaged = No pudimos leer tu partida guardada. Conservamos la copia dañada.
settings-damaged = No pudimos leer tus ajustes. Conservamos la copia dañada.
other-version-open = Esta pestaña no puede guardar: hay otra con una versión distinta de Fourfall.
other-tab-load-failed = Esta pestaña no puede guardar: no cargó los cambios de otra. Comprueba tu conexión.
cannot-save = Fourfall no puede guardar: el almacenamiento del navegador está bloqueado o lleno. Puedes seguir jugando.
