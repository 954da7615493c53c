## El selector

players-switch = Cambiar de jugador
players-switch-tip = Elegir quién juega
player-chip = Juega { $name }
players-title = ¿Quién juega?
players-add = Nuevo jugador
players-import = Importar…
player-edit = Nombre y dibujo
player-name = Nombre
player-avatar = Dibujo
player-name-blank = Escribe un nombre.
player-name-taken = Ya hay un jugador que se llama { $name }. Elige otro nombre.
player-create = Añadir
player-pick = Elegir un jugador
delete = Borrar
avatar = { $number ->
    [0] Guacamaya
    [1] Jaguar
    [2] Chigüire
    [3] Rana
    [4] Búho
    [5] Zorro
    [6] Morrocoy
    [7] Tucán
    [8] Oso
    [9] Mono
    [10] Pereza
   *[11] Caimán
}

## Las tarjetas

card-games = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
card-rating = puntaje { $points }
card-puzzles = { $count ->
    [one] 1 problema resuelto
   *[other] { $count } problemas resueltos
}
card-lessons = { $count ->
    [one] 1 lección superada
   *[other] { $count } lecciones superadas
}
card-unfinished = { $count ->
    [one] Tienes una partida sin terminar
   *[other] Tienes { $count } partidas sin terminar
}
card-stars = { $count } de { $most } estrellas
card-city = Sin terminar: { $city }
card-best = Tu récord: { $score }

## La página de un jugador

page-open = Mi progreso
page-rating = Puntaje
page-provisional = Puntaje provisional
page-unrated = Termina una partida sin deshacer ni pedir pistas y tendrás tu puntaje.
page-graph = Tu puntaje pasó de { $first } a { $last } en { $games ->
    [one] una partida
   *[other] { $games } partidas
}.
page-scale = El puntaje sube cuando ganas y baja cuando pierdes. Solo vale en Recreo: no equivale al de ninguna federación. No cuentan las partidas en las que deshiciste una jugada o pediste ayuda.
page-opponent = Rival
page-tally = { $opponent }. Ganadas: { $won }. Tablas: { $drawn }. Perdidas: { $lost }.
page-figure = { $done } de { $total }
page-stars = Estrellas de la historia
page-snake-options = { $field } · { $speed } · Obstáculos: { $obstacles }
page-snake-none = Todavía no tienes ningún récord.
page-manage = Este jugador
page-edit = Editar…
page-merge = Unir…
page-export = Exportar…
page-delete = Borrar…
merge-title = ¿Con quién quieres unir a { $name }?
merge-body = Únelos si son la misma persona. Quedará el nombre que elijas aquí.
merge-confirm-title = ¿Unir a { $name } con { $other }?
merge-confirm-body = Las partidas, las estrellas y los récords de { $name } pasarán a { $other }, y { $name } saldrá de la lista. Esto no se puede deshacer.
merge-confirm = Unir
delete-title = ¿Borrar a { $name }?
delete-body = Se borrarán sus partidas, sus estrellas y sus récords. Sus rivales conservarán las partidas que jugaron juntos. Esto no se puede deshacer.
suggest-harder = Llevas { $run } victorias seguidas. ¿Quieres probar el nivel { $number }, { $name }?
suggest-easier = Este nivel está difícil: llevas { $run } partidas sin ganarle. ¿Quieres practicar con el nivel { $number }, { $name }?

## Llevar un jugador a otra computadora

transfer-export = Exportar un jugador
transfer-import = Importar un jugador
transfer-files = Jugadores de Recreo
transfer-working = Un momento…
transfer-exported = Los datos se guardaron en «{ $file }».
transfer-imported = Los datos de { $name } ya están en esta computadora.
transfer-unkept = Se leyeron los datos de { $name }, pero todavía no se han podido guardar.
transfer-unread = No se pudieron leer los datos del jugador.
archive-not-a-player = No es el archivo de un jugador de Recreo.
archive-newer = Viene de un Recreo más reciente.
archive-malformed = Está incompleto o dañado en la línea { $line }.
archive-impossible = Su parte «{ $part }» tiene datos imposibles, así que no se importó nada.

## Mis partidas

history-search = Buscar por nombre, fecha o torneo
history-won = Ganadas
history-lost = Perdidas
history-win = Victoria
history-loss = Derrota
history-anybody = Cualquier rival
history-people = Otras personas
history-reviewed = con notas
history-export = Exportar…
history-delete-title = ¿Borrar la partida?
history-delete-body = Saldrá de tus partidas y dejará de contar para tu puntaje. Esto no se puede deshacer.
history-unreadable = Esa partida está dañada o ya se borró, y no se puede abrir.
level-numbered = { $number } · { $name }
end-suggestion = { $reason } { $suggestion }

## La línea de órdenes

cli-player = Juega con este jugador, y lo crea si no existe
cli-player-name = NOMBRE
cli-player-blank = El nombre del jugador está en blanco.
cli-players = Muestra una fila por jugador: nombre, partidas de Damas, problemas, estrellas y récord de Snake
cli-history = Escribe las partidas terminadas en PDN, de la más antigua a la más reciente
cli-history-player = Solo las de este jugador
cli-no-such-player = No hay ningún jugador que se llame «{ $name }».
page-gardens = Estrellas de los jardines
page-duels = Duelos ganados
