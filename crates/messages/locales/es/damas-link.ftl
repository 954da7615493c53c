## Una partida de Damas con otra computadora

setup-other-computer = En otra computadora
setup-role = Qué hacer
setup-role-line =
    { $role ->
        [invite] Tú eliges las reglas y recibes un código para la otra persona.
       *[join] Necesitas el código de quien invita, que elige las reglas.
    }
setup-other-player = La otra persona
link-invite = Invitar
link-join = Unirse

invite-title = Invitación
invite-body = En la otra computadora hay que elegir Jugar › En otra computadora › Unirse y escribir este código:
invite-code = Código: { $code }
invite-waiting = Esperando a la otra persona…
invite-address = Si allá no aparece la invitación, la dirección es:
invite-advice = ¿No llega nadie? Puede que el cortafuegos de esta computadora cierre el puerto { $port }, o que la red separe los equipos, como suele hacer el wifi para visitas.
invite-offline = Esta computadora no está conectada a ninguna red, así que solo puede unirse otra ventana suya.
invite-wrong-code =
    Alguien escribió un código equivocado. { $left ->
        [one] Queda un intento.
       *[other] Quedan { $left } intentos.
    }
invite-guessed = Hubo demasiados códigos equivocados. Si vuelves a invitar, tendrás uno nuevo.
invite-over-title = Invitación cerrada
invite-again = Invitar de nuevo
listen-in-use = Otro programa está usando ese puerto.
listen-not-here = Esa dirección no es de esta computadora.
listen-denied = El sistema no permite usar ese puerto.
listen-failed = No se pudo abrir la invitación: { $cause }

join-title = Unirse a una partida
join-nearby = Invitaciones cercanas
join-searching = Buscando invitaciones…
join-nobody = No aparece ninguna. Si ya te invitaron, puede que un cortafuegos la oculte o que la red separe los equipos. Escribe la dirección que sale en la otra computadora, debajo del código.
join-address = Dirección
join-code = Código
join-calling = Conectando…
join-no-address = Elige una invitación o escribe su dirección.
join-bad-address = Esa dirección no se entiende. Debe parecerse a 192.168.1.20:23264.
join-bad-code = El código tiene seis cifras.
join-wrong-code = Ese no es el código. Revísalo y prueba otra vez.
join-closed = Esa invitación ya no acepta códigos. Pide que te inviten de nuevo.
join-unknown-name = No hay ninguna computadora con ese nombre. Escribe la dirección que sale debajo del código.
join-refused = En esa dirección no hay ninguna invitación abierta, o un cortafuegos la bloquea. Compárala con la que sale debajo del código.
join-no-route = Ninguna red lleva a esa dirección. Revisa que las dos computadoras estén en la misma.
join-silent = Nadie responde. Puede que lo impida un cortafuegos o que la red separe los equipos. Compara la dirección con la que sale debajo del código.
join-stray = Lo que responde en esa dirección no es una invitación de Recreo.
join-dropped = La conexión se cortó antes de empezar. Prueba otra vez.
link-update-here = La otra computadora tiene un Recreo más nuevo. Hay que actualizarlo en esta.
link-update-there = La otra computadora tiene un Recreo más antiguo. Hay que actualizarlo allá.

link-who-title = ¿Quién juega aquí?
link-who-body = Su rival jugará desde otra computadora, y el resultado entrará en el torneo.
link-begun-here = Esa partida empezó en esta computadora, así que sigue aquí.
tournament-invite = Jugar con otra computadora: { $players }

link-side = { $side } · en red
link-namesake = { $name } (en red)
link-begun =
    Juegas contra { $name } con las { $side ->
        [Black] negras
       *[White] blancas
    }.
link-unfinished = { $body } Al continuar, se buscará la otra computadora.
link-up = En línea con { $name }
link-down = Sin conexión
link-ended = Conexión terminada
link-back = Ya hay conexión con { $name }.
link-seeking-title = Buscando a { $name }
link-seeking = La partida seguirá en cuanto vuelva la conexión. Si allá se cerró Damas, hay que abrirlo y presionar Continuar.
link-adjourned-title = Partida en pausa
link-adjourned = { $name } la dejó para después. Seguirá cuando presione Continuar. Tú también puedes cerrar: no se pierde.
link-port-taken = Otro programa usa el puerto { $port }. La partida seguirá cuando quede libre.
link-gone = { $name } se fue.
link-refused = La otra computadora rechazó un mensaje de esta y cortó la conexión. La partida se conserva.
link-play-here = Seguir aquí
link-hang-up = Desconectar
link-no-play = No se puede jugar mientras no haya conexión.
link-not-now = Eso ya no se puede hacer.
link-no-study = Eso tiene que esperar a que termine la partida.
link-their-turn = Le toca a { $name }.
link-you-missed = Podías comer. { $name } decide qué pasa ahora.
link-overtaken = { $name } se adelantó, y lo último que hiciste no cuenta.
link-past-title = Una jugada anterior
link-past-body = La partida sigue donde estaba.
link-return = Volver a la partida

link-undo-title = ¿Deshacer?
link-rematch-title = ¿Jugar de nuevo?
link-asks-draw = { $name } ofrece tablas (un empate).
link-asks-undo = { $name } pide deshacer su última jugada.
link-asks-rematch = { $name } quiere jugar de nuevo, con los colores cambiados.
link-ended-and-asked = { $reason } { $request }
link-asked = Falta que responda { $name }.
link-decline = Rechazar
link-declined-undo = { $name } no aceptó deshacer la jugada.
link-declined-rematch = { $name } prefiere no jugar otra.
link-undone = Se deshizo la jugada.

link-say = Decir algo
link-said = { $name }: «{ $phrase }»
link-too-chatty = Espera un momento antes de decir algo más.
phrase-hello = ¡Hola!
phrase-good-luck = ¡Suerte!
phrase-good-move = ¡Buena jugada!
phrase-oops = ¡Uy!
phrase-one-moment = Un momento, por favor.
phrase-thanks = ¡Gracias por la partida!

fault-illegal = La otra computadora envió una jugada que las reglas no permiten, así que se cortó la conexión.
fault-repeated = La otra computadora repitió un mensaje, así que se cortó la conexión.
fault-misplaced = La otra computadora envió un mensaje a destiempo, así que se cortó la conexión.
fault-diverged = La otra computadora no tiene la misma partida, así que se cortó la conexión.
fault-garbled = La otra computadora envió un mensaje ilegible, así que se cortó la conexión.
fault-oversized = La otra computadora envió un mensaje demasiado largo, así que se cortó la conexión.
fault-flood = La otra computadora envió demasiados mensajes, así que se cortó la conexión.

cli-host = Invita a otra computadora, con las últimas respuestas de Jugar, y escribe la dirección y el código
cli-join = Se une a la invitación que tiene esa dirección y ese código
cli-address-name = DIRECCIÓN:PUERTO
cli-code-name = CÓDIGO
cli-host-bad = «{ $address }» no es una dirección con su puerto, como 192.168.1.20:23264 o 127.0.0.1:0.
