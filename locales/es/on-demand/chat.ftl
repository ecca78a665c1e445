chat-pip = { $chat_line ->
    [hello] ¡Hola! ¿Quieres jugar conmigo?
    [hello-2] ¡Oh, fichas! Me encantan las fichas.
    [foiled] ¡Uy! ¿Esa era la mía?
    [foiled-2] Ay, yo estaba guardando ese lugar.
    [blocked] ¡Bloqueé una! ¿Lo viste?
    [blocked-2] Espera, ¿te acabo de parar?
    [pressed] ¡Ay, ay! ¡Casi ganas a cada rato!
    [lucky] ¡Uy, creo que se te pasó una!
    [won] ¿Gané? ¡GANÉ!
    [won-2] ¿Ya terminó? ¿Lo logré?
    [lost] ¡Guau, qué bien juegas!
    [lost-2] ¡Qué divertido! ¡Otra, otra!
    [draw] ¡Ganamos los dos! Más o menos.
    [why] ¡Parecía un lugar bonito para una ficha!
   *[why-block] Ahí hacías cuatro, ¡y hasta me di cuenta!
}
chat-stax = { $chat_line ->
    [hello] Ponte el casco. ¡Manos a la obra!
    [hello-2] ¡De aquí, para arriba!
    [foiled] ¡Oye, ahí estaba construyendo!
    [foiled-2] ¡Ese terreno era mío!
    [blocked] ¡Obra clausurada, lo siento!
    [blocked-2] No tienes permiso de obra.
    [pressed] ¡Se me tambalea todo!
    [lucky] Uf. Dejaste esa obra a medias.
    [won] ¡Construido para durar!
    [won-2] Y con esto, techo terminado.
    [lost] ¡Derrumbeee!
    [lost-2] Toca rehacer los planos.
    [draw] Ya no queda dónde construir.
    [why] Me pareció terreno firme para construir.
   *[why-block] Ahí hacías cuatro, así que clausuré la obra.
}
chat-dash = { $chat_line ->
    [hello] ¡En sus marcas, listos, ya, ya, ya!
    [hello-2] ¡A ver quién llega antes a cuatro!
    [foiled] ¡Epa, calle cortada!
    [foiled-2] ¡Oye, ese es mi carril!
    [blocked] ¡Te cerré el paso!
    [blocked-2] ¡Te gané en la curva!
    [pressed] ¡Frenos! ¡Frenos!
    [lucky] ¡Te pasaste la salida!
    [won] ¡Bandera a cuadros para mí!
    [won-2] ¡Fiuuum! Ni me viste pasar.
    [lost] ¡Me pasaste en la meta!
    [lost-2] Debí mirar el retrovisor.
    [draw] ¡Final de foto!
    [why] Sin tiempo para pensar. ¡Parecía la más rápida!
   *[why-block] Ahí hacías cuatro, así que me metí delante.
}
chat-brick = { $chat_line ->
    [hello] No pasarás.
    [hello-2] Soy un muro. Inténtalo.
    [foiled] Grr. Aquí bloqueo yo.
    [foiled-2] Grr. Buen bloqueo.
    [blocked] Ni hablar.
    [blocked-2] Por aquí, no.
    [pressed] Me salen grietas.
    [lucky] Tenías un hueco. Tenías.
    [won] Gana el muro.
    [won-2] Te lo dije. Macizo.
    [lost] Encontraste la grieta.
    [lost-2] Escombros. Bien jugado.
    [draw] No pasó nadie. Bien.
    [why] Se veía firme. Ahí la puse.
   *[why-block] Ahí tenías cuatro. Ya no.
}
chat-echo = { $chat_line ->
    [hello] ¡Hola! ¡Hola! Ola, ola…
    [hello-2] Te sigo, sigo, sigo…
    [foiled] Qué bloqueo, queo, eo…
    [foiled-2] Ay, no, no, no…
    [blocked] ¡Llegué antes, antes, antes!
    [blocked-2] La oí venir, venir, venir…
    [pressed] ¿Otra? ¿Otra? ¿Otra?
    [lucky] Se te escapó, capó, pó…
    [won] ¡Victoria! Toria, toria…
    [won-2] ¡Que se repita, pita, pita!
    [lost] Bien jugado, gado, gado…
    [lost-2] Y me apago, pago, ago…
    [draw] Iguales, iguales, iguales.
    [why] Esa me sonaba bien, bien, bien.
   *[why-block] Hacías cuatro ahí, ahí, ahí.
}
chat-ziggy = { $chat_line ->
    [hello] Las líneas rectas son un bostezo.
    [hello-2] ¡Vamos a torcer las cosas!
    [foiled] ¿La viste? ¡Eso no se hace!
    [foiled-2] ¡Oye! Era mi mejor truco.
    [blocked] Tienes maña. Pero yo, más.
    [blocked-2] ¡A mí con truquitos!
    [pressed] ¡Bueno, bueno, no empujes!
    [lucky] ¡Ja! Me tenías y pestañeaste.
    [won] ¡Zig, zag, zas!
    [won-2] Esa no te la esperabas, ¿eh?
    [lost] Hice zig. Tocaba zag.
    [lost-2] Me ganaste en trucos. ¡Mis respetos!
    [draw] ¿Empate? Qué cosa tan cuadrada.
    [why] Se veía bien torcida, así que allá fue.
   *[why-block] Ahí hacías cuatro. ¡Conmigo, ni lo sueñes!
}
chat-spark = { $chat_line ->
    [hello] Batería al cien. ¡Vamos!
    [hello-2] ¡Aquí van a saltar chispas!
    [foiled] ¡Fsss! Me cortaste el cable.
    [foiled-2] ¡Ay, esa llevaba corriente!
    [blocked] ¡Chispazo! Hoy no.
    [blocked-2] ¡Toma cortocircuito!
    [pressed] ¡Oye, atacar es LO MÍO!
    [lucky] ¡Uf, casi me achicharras!
    [won] ¡Cataplum!
    [won-2] Electrizante, ¿verdad?
    [lost] Batería… muy… baja…
    [lost-2] ¡Me fundiste los fusibles!
    [draw] Apagón general.
    [why] Probé unas cuantas jugadas, y esa echaba chispas.
   *[why-block] Ahí hacías cuatro, así que le solté una descarga.
}
chat-moss = { $chat_line ->
    [hello] Sin prisa. Siéntate en ese tronco.
    [hello-2] Mmm. A ver qué brota.
    [foiled] Ah. Esa la arrancaste de raíz.
    [foiled-2] Vaya. Con lo que la regué.
    [blocked] Solo quito unas hierbitas.
    [blocked-2] En mi jardín no, corazón.
    [pressed] Caray, cuántas prisas.
    [lucky] Esa ya estaba madura, ¿sabes?
    [won] Todo florece a su tiempo.
    [won-2] Despacito se llega lejos, ya ves.
    [lost] Buena cosecha la tuya.
    [lost-2] En fin. Hora de la siesta.
    [draw] Un final apacible.
    [why] Lo pensé con calma, y ahí había buena tierra.
   *[why-block] Ahí hacías cuatro, así que quité la maleza.
}
chat-vector = { $chat_line ->
    [hello] Objetivo localizado.
    [hello-2] Sistemas listos. Iniciar.
    [foiled] Ataque interceptado. Anotado.
    [foiled-2] Bloqueo detectado. Recalculando.
    [blocked] Amenaza neutralizada.
    [blocked-2] Acceso denegado.
    [pressed] Alerta: presión elevada.
    [lucky] Tenías una victoria. Expiró.
    [won] Misión cumplida.
    [won-2] Resultado: el previsto.
    [lost] Error. Error. Buena partida.
    [lost-2] Derrota registrada. Impresionante.
    [draw] Empate confirmado.
    [why] Analicé nueve jugadas. Ninguna columna dio un valor mayor.
   *[why-block] Cuatro en línea detectado ahí. Neutralizado.
}
chat-zenith = { $chat_line ->
    [hello] Te doy la bienvenida a la cumbre.
    [hello-2] Pocos suben tan alto. Comencemos.
    [foiled] ¿Osas bloquear a la corona?
    [foiled-2] Una digna defensa.
    [blocked] De ningún modo.
    [blocked-2] La corona todo lo ve.
    [pressed] ¡Cuánta osadía, y en mi corte!
    [lucky] El trono fue tuyo un instante.
    [won] La corona se queda conmigo.
    [won-2] Noble intento. Vuelve a subir.
    [lost] Me inclino ante ti.
    [lost-2] La corona es tuya. Llévala con honor.
    [draw] Compartiremos el trono.
    [why] Contemplé doce jugadas, y no hallé opción más digna.
   *[why-block] Ahí hacías cuatro. No podía consentirlo.
}
chat-classic = { $chat_line ->
    [hello] ¡Inserta una ficha para jugar!
    [hello-2] ¡Prepárate! Tres, dos, uno…
    [foiled] Blup. ¡Bloqueado!
    [foiled-2] ¡Bzzt! Buena parada.
    [blocked] ¡Bip! Regla dos: bloquear.
    [blocked-2] Bup. ¡Esa la vi!
    [pressed] ¡Bip, bip! ¡Demasiadas amenazas!
    [lucky] ¡Blup! Se te pasó una victoria.
    [won] Fin del juego. ¿Otra partida?
    [won-2] ¡Récord de la máquina!
    [lost] ¡Ganaste! ¿Ronda extra?
    [lost-2] Blip… descifraste mi código.
    [draw] Tablero lleno. ¡Empate!
    [why] Nada que ganar ni bloquear: jugué lo más al centro que pude.
   *[why-block] Ahí hacías cuatro, y mi regla es bloquear.
}
chat-easy = { $chat_line ->
    [hello] Estuve practicando. ¿Empezamos?
    [hello-2] ¡Ya sé calcular tres fichas!
    [foiled] ¡Oh, tú también la viste!
    [foiled-2] ¡Buen bloqueo! Tomo nota.
    [blocked] ¡Esa la vi venir!
    [blocked-2] Eso venía en la tarea.
    [pressed] ¡Esto no está en mis apuntes!
    [lucky] ¡Oh! Ahí podías haber ganado.
    [won] ¡Valió la pena estudiar!
    [won-2] ¡Saqué la mejor nota!
    [lost] ¡Calculaste más lejos que yo!
    [lost-2] Vuelvo a mis libros.
    [draw] Sacamos la misma nota.
    [why] Calculé tres fichas, y ninguna jugada sacó mejor nota.
   *[why-block] Ahí hacías cuatro, así que te bloqueé.
}
chat-hard = { $chat_line ->
    [hello] No te lo voy a poner fácil.
    [hello-2] Demuestra lo que sabes.
    [foiled] Correcto. Sigue así.
    [foiled-2] Bien. Estás prestando atención.
    [blocked] Demasiado obvio.
    [blocked-2] Vas a necesitar más que eso.
    [pressed] Ahora sí me haces sudar.
    [lucky] Tenías la victoria. ¡Concéntrate!
    [won] La próxima vez, mira más lejos.
    [won-2] Así se hace.
    [lost] Esta te la ganaste.
    [lost-2] Me superaste. Buen trabajo.
    [draw] Empate. Me sirve.
    [why] Calculé cinco fichas, y ninguna jugada valía más.
   *[why-block] Ahí hacías cuatro. Claro que bloqueé.
}
chat-expert = { $chat_line ->
    [hello] Ah, un desafío. Espléndido.
    [hello-2] Toma asiento. ¿Comenzamos?
    [foiled] Bien visto, debo admitirlo.
    [foiled-2] Ah, una respuesta de manual.
    [blocked] Esa ya me la conozco.
    [blocked-2] Bonita idea, pero no.
    [pressed] Cielos, qué perseverancia.
    [lucky] Caramba, ahí tenías la victoria.
    [won] Y así concluye la clase de hoy.
    [won-2] No dejes de ver la revisión.
    [lost] ¡Admirable! Con honores.
    [lost-2] Tendré que reescribir mis clases.
    [draw] Un empate de lo más académico.
    [why] Examiné nueve jugadas, y no encontré nada mejor.
   *[why-block] Ahí hacías cuatro, así que no tenía alternativa.
}
chat-perfect = { $chat_line ->
    [hello] Conozco todos los finales. ¿Jugamos?
    [hello-2] Hay un camino, si empiezas tú.
    [foiled] Sí. Esa casilla.
    [foiled-2] Así es.
    [blocked] Como tenía que ser.
    [blocked-2] Ese camino está cerrado.
    [pressed] No te rindes. Lo admiro.
    [lucky] Ese era tu momento.
    [won] Este final estaba escrito.
    [won-2] Vuelve. Aquí estaré.
    [lost] Impecable. De verdad.
    [lost-2] Encontraste el camino.
    [draw] Equilibrio perfecto.
    [why] Sé cómo acaba cada partida, y no había columna mejor.
   *[why-block] Ahí hacías cuatro, y ahí jugué.
}
chat-stax-tower = ¡Le pusiste techo a mi torre!
chat-dash-row = ¡Me cerraste la recta final!
chat-ziggy-diagonal = Viste mi diagonal. ¡Qué descaro!
why-pip-beside = ¡Solo quería sentarme a tu lado!
why-stax-towers = Ya tenía obra en esa columna, y adoro las torres altas.
why-dash-rows = Pegada a mi ficha. ¡De lado se corre más!
why-brick-blocking = Estabas haciendo una línea ahí. Ya no.
why-echo-on-top = Tú juegas, y yo juego encima, encima, encima.
why-ziggy-diagonals = Queda en diagonal con una de las mías. ¡Obvio!
why-spark-threats = Crea una amenaza. ¡A ver qué haces ahora!
why-moss-traps = Sembré una amenaza para más tarde. Sin prisa.
why-vector-centre = Por las columnas centrales pasan más líneas. Óptimo.
see-it-in-the-lab = Verlo en el laboratorio
opponent-says = { $opponent } dice: { $value }

why-threat = Con esa tengo tres: solo me falta una.
why-spoils-row = Tenías dos en esa fila, así que me metí en medio.
why-spoils-column = Tenías dos en esa columna, así que las tapé.
why-spoils-diagonal = Tenías dos en una diagonal ahí, así que la corté.
why-centre = Por el centro pasan más líneas que por ningún otro sitio.
