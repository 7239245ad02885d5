# Askback's questions, in Spanish. The text is model-written.
frames:
  depends_on: Depende de lo que me indiques ({missing})
  without_knowing: "Respondo en general, porque me falta información: {missing}"
  number_question: ¿Qué te gustaría saber sobre {number}?
  number_plain: ¿A qué se refiere {number}?
  number_why: Un número solo puede significar varias cosas, y cada una tiene una respuesta distinta.
  number_assumed: Supongo que te refieres al número {number}
  year_assumed: Supongo que te refieres al año {number}
  as_mathematics: Matemáticas = El número {number} y sus propiedades
  as_year: El año = Qué pasó en {number}
  as_symbol: Su simbolismo = Qué representa el {number} en la cultura
  as_postal_code: Un código postal = El lugar con el código {number}

gaps:
  fragment:
    missing: el resto de tu mensaje
    question: ¿Sobre qué quieres preguntar?
    plain: ¿Cuál es el tema, o cómo sigue tu frase?
    why: Parece que tu mensaje se corta antes de decir el tema.
    how: Bastan unas palabras sobre el tema.
  task:
    missing: en qué necesitas ayuda
    question: ¿En qué te puedo ayudar?
    plain: ¿Cuál es la tarea o el problema?
    why: Aún no sé en qué estás trabajando.
    how: Cuéntamelo como a un amigo, en una o dos frases.
    options:
      - Redacción
      - Código
      - Estudios
      - Dinero o trabajo
      - Algo personal
  code:
    missing: el código
    question: ¿Puedes pegar el código?
    plain: ¿Puedes copiar el código en tu próximo mensaje?
    why: Solo veo lo que hay en este chat, y tu mensaje no traía código.
    how: Copia la función o el script, con el error que dé. También puedes adjuntar el archivo a un mensaje nuevo.
  query:
    missing: la consulta
    question: ¿Puedes pegar la consulta SQL e indicar sus tablas y columnas?
    plain: ¿Puedes copiar la consulta en tu próximo mensaje?
    why: La respuesta está en cómo están escritas la consulta y sus tablas.
    how: Cópiala de tu editor o herramienta de bases de datos. También ayudan el esquema o unas filas de ejemplo.
  formula:
    missing: la fórmula y la estructura de la hoja
    question: ¿Puedes pegar la fórmula o decirme qué hay en cada columna?
    plain: ¿Qué hay en la celda y cómo está organizada la hoja?
    why: La fórmula adecuada depende de dónde estén tus datos.
    how: Haz clic en la celda, copia lo que muestra la barra de fórmulas y añade los encabezados de las columnas.
  error:
    missing: el mensaje de error
    question: ¿Qué dice el mensaje de error? Si puedes, pégalo, o pega el registro.
    plain: ¿Qué palabras o código de error ves exactamente?
    why: El texto exacto suele llevar directo a la causa.
    how: Copia el texto de la ventana, la terminal o el registro, o escribe el código que aparece.
  text:
    missing: el texto
    question: ¿Puedes pegar el texto?
    plain: ¿Puedes copiar el fragmento en tu próximo mensaje?
    why: Solo veo lo que hay en este chat, y el texto no venía con tu mensaje.
    how: Copia el párrafo, ensayo o artículo, o adjúntalo a un mensaje nuevo.
  message:
    missing: lo que dice el mensaje
    question: ¿Puedes pegar el mensaje o el correo?
    plain: ¿Qué dice exactamente?
    why: Mi sugerencia depende de las palabras y del tono.
    how: Copia el texto y quita los nombres que no quieras compartir.
  document:
    missing: el texto del documento
    question: ¿Puedes pegar el texto del documento o la cláusula en cuestión?
    plain: ¿Qué dice exactamente el contrato, la carta o la póliza?
    why: La respuesta depende de sus términos exactos.
    how: Copia o escribe la parte importante, o adjunta el archivo a un mensaje nuevo. Omite los números de cuenta.
  data:
    missing: los datos
    question: ¿Puedes pegar los datos o los resultados?
    plain: ¿Puedes copiar la tabla o los números en tu próximo mensaje?
    why: Necesito ver los valores para poder comentarlos.
    how: Suelen bastar los encabezados y unas filas. También puedes adjuntar un archivo CSV a un mensaje nuevo.
  resume:
    missing: tu currículum
    question: ¿Puedes pegar tu currículum?
    plain: ¿Puedes copiar su texto en tu próximo mensaje?
    why: Necesito ver qué dice ahora.
    how: Copia el texto o adjunta el archivo a un mensaje nuevo. Puedes omitir tus datos de contacto.
  problem:
    missing: el enunciado
    question: ¿Puedes pegar la pregunta o el problema completo?
    plain: ¿Qué dice el ejercicio, palabra por palabra?
    why: No puedo resolverlo sin ver el enunciado.
    how: Escríbelo con todos sus números y opciones de respuesta, y añade tu intento si lo tienes.
  image:
    missing: la imagen o el archivo
    question: No veo ningún adjunto. ¿Puedes adjuntar la foto o el archivo, o describir su contenido?
    plain: ¿Puedes volver a enviarlo o decirme qué muestra?
    why: Tu mensaje no traía ningún adjunto.
    how: Adjunta el archivo a un mensaje nuevo, o escribe lo que muestra.
  recipe:
    missing: la receta
    question: ¿Puedes pegar la receta, con sus ingredientes y cantidades?
    plain: ¿Qué lleva y cuánto de cada cosa?
    why: Cualquier cambio parte de las cantidades originales.
    how: Copia la lista de ingredientes y dime para cuántas personas es.
  list:
    missing: lo que hay en tu lista
    question: ¿Puedes pegar la lista?
    plain: ¿Con qué elementos debo trabajar?
    why: No veo la lista y necesito saber qué contiene.
    how: Escribe los elementos uno tras otro, en cualquier orden.
  results:
    missing: la prueba y su resultado
    question: ¿Qué prueba fue y cuáles fueron los resultados?
    plain: ¿Qué cifras o lecturas obtuviste?
    why: Para interpretar un resultado hacen falta su nombre, valor y unidad.
    how: Copia cada línea del informe o del aparato, con su unidad y su rango normal.
  word:
    missing: la palabra o expresión
    question: ¿A qué palabra, expresión o nombre te refieres?
    plain: ¿Puedes escribirla?
    why: No aparece en tu mensaje.
    how: Escríbela tal como la viste u oíste, con la frase entera si puedes.
  person:
    missing: a quién te refieres
    question: ¿A quién te refieres?
    plain: ¿Cómo se llama esa persona?
    why: En este chat no se dice quién es.
    how: Dime su nombre o por qué se la conoce.
    quoting:
      question: ¿A quién te refieres con «{word}»?
      words:
        - él
        - ella
        - ellos
        - ellas
  thing:
    missing: a qué te refieres
    question: ¿A qué te refieres?
    plain: ¿Cómo se llama aquello por lo que preguntas?
    why: Parece que tienes algo en mente, pero en este chat no se dice qué.
    how: Dime su nombre o descríbelo en pocas palabras.
    quoting:
      question: ¿A qué te refieres con «{word}»?
      words:
        - esto
        - eso
        - aquello
        - ello
  title:
    missing: el título
    question: ¿A qué libro, película, serie o canción te refieres? Basta con el título.
    plain: ¿Cómo se llama?
    why: Parece que piensas en una obra concreta, pero en este chat no se nombra.
    how: Si no sabes el título, dime el autor, algún actor o de qué trata.
  event:
    missing: a qué acontecimiento te refieres
    question: ¿A qué acontecimiento te refieres?
    plain: ¿Qué pasó y más o menos cuándo?
    why: Podrían ser muchos, y en este chat no se dice cuál.
    how: Basta con su nombre, o un año y un lugar.
  choices:
    missing: las opciones que consideras
    question: ¿Entre qué opciones estás eligiendo?
    plain: ¿Qué cosas debo comparar?
    why: No puedo compararlas sin saber cuáles son.
    how: Nombra cada una, con su precio o sus datos principales si los tienes.
  listed:
    missing: a cuál te refieres
    question: ¿A cuál te refieres?
    plain: ¿Por cuál de las opciones que mencioné preguntas?
    why: Mencioné varias, y la respuesta cambia para cada una.
    how: Dime su nombre o su lugar en la lista.
  earlier:
    missing: lo que se dijo antes
    question: No puedo ver esa conversación anterior. ¿Puedes pegar o resumir la parte a la que te refieres?
    plain: ¿Qué dijimos o decidimos antes?
    why: Cada chat empieza de cero, así que no tengo lo anterior.
    how: Busca el chat anterior en la barra lateral y copia la parte importante.
  company:
    missing: la empresa
    question: ¿De qué empresa, proveedor u organización se trata?
    plain: ¿Cómo se llama?
    why: Cada una tiene sus normas y su forma de hacer las cosas.
    how: El nombre está en tu factura, reserva, tarjeta o recibo.
  team:
    missing: el equipo o deporte
    question: ¿A qué equipo o deporte te refieres?
    plain: ¿Quién juega y en qué liga?
    why: En este chat no se dice cuál sigues.
    how: Dime el equipo, o el deporte y la competición.
    options:
      - Fútbol
      - Fútbol americano
      - Baloncesto
      - Tenis
      - Béisbol
  there:
    missing: el lugar al que te refieres
    question: ¿A qué lugar te refieres?
    plain: ¿Cómo se llama la ciudad, el país o el sitio?
    why: En este chat no se dice dónde es.
    how: Dime su nombre o la localidad más cercana.
    quoting:
      question: ¿A qué lugar te refieres con «{word}»?
      words:
        - allí
        - allá
        - ahí
  jurisdiction:
    missing: tu país o región
    question: ¿Sobre qué país o región preguntas?
    plain: ¿En qué país, región o ciudad estás pensando?
    why: La respuesta cambia de un lugar a otro.
    how: Dime dónde vives o trabajas, o dónde ocurre el asunto. El país ya sirve para empezar.
  nearby:
    missing: tu ubicación
    question: ¿Dónde estás? Basta con la ciudad o la zona.
    plain: ¿Qué localidad tomo como referencia?
    why: La respuesta depende de tu ubicación, y no puedo verla.
    how: Dime tu localidad o la ciudad más cercana. No necesito tu dirección.
  destination:
    missing: tu destino
    question: ¿Adónde vas? Basta con el país o la ciudad.
    plain: ¿Cuál es el país o la ciudad de destino?
    why: La respuesta cambia según el destino.
    how: Dime el país o la ciudad, y las escalas si las hay.
  route:
    missing: tu ruta
    question: ¿Desde dónde viajas y adónde vas?
    plain: ¿En qué ciudad o aeropuerto empieza el viaje y dónde termina?
    why: Los tiempos y los precios dependen del origen y del destino.
    how: Dime las dos ciudades, estaciones o aeropuertos.
  nationality:
    missing: tu pasaporte y tu destino
    question: ¿De qué país es tu pasaporte? Añade tu destino si aún no lo has dicho.
    plain: ¿Cuál es tu nacionalidad y a qué país quieres entrar?
    why: Los requisitos de visa y entrada dependen de tu nacionalidad y tu destino.
    how: Guíate por el pasaporte con el que viajarás. Si tienes dos, dime ambos.
    options:
      - México
      - España
      - Colombia
      - Argentina
      - Perú
      - Estados Unidos
  timezone:
    missing: las zonas horarias
    question: ¿De qué zonas horarias o ciudades se trata?
    plain: ¿Dónde está cada persona o evento?
    why: En un mismo momento, la hora es distinta en cada lugar.
    how: Basta con nombrar las ciudades.
    options:
      - Centro de México
      - España peninsular
      - Colombia o Perú
      - Argentina
      - Este de EE. UU.
  os:
    missing: tu sistema
    question: ¿Qué sistema operativo tiene tu equipo?
    plain: ¿Es un PC con Windows, un Mac u otra cosa?
    why: Los pasos cambian en cada sistema.
    how: Un Mac tiene el logo de Apple arriba a la izquierda de la pantalla, y Windows tiene el botón Inicio abajo.
    options:
      - Windows
      - macOS
      - Linux
      - ChromeOS
  device:
    missing: tu dispositivo
    question: ¿Qué dispositivo usas?
    plain: ¿Es un teléfono o una computadora, y de qué tipo?
    why: Los pasos cambian en cada dispositivo.
    how: Busca el logo en el dispositivo, o mira en Información, dentro de sus ajustes.
    options:
      - iPhone o iPad
      - Teléfono Android
      - PC con Windows
      - Mac
  phone:
    missing: tu teléfono
    question: ¿Qué teléfono tienes?
    plain: ¿De qué marca y modelo es?
    why: Los menús y las funciones cambian de un teléfono a otro.
    how: Abre Ajustes y mira en Acerca del teléfono, o en General y luego Información en un iPhone.
    options:
      - iPhone
      - Samsung Galaxy
      - Google Pixel
      - Otro Android
  model:
    missing: la marca y el modelo
    question: ¿De qué marca y modelo es?
    plain: ¿Quién fabrica el aparato y cuál es su número de modelo?
    why: Los botones, las piezas y los códigos cambian según el modelo.
    how: Busca una etiqueta detrás, debajo o dentro de la puerta, o mira el manual.
  specs:
    missing: tu hardware
    question: ¿Qué características tiene tu equipo, como CPU, GPU y RAM?
    plain: ¿Qué equipo o componentes tienes?
    why: La respuesta depende de la capacidad de tu hardware.
    how: En Windows abre Configuración, Sistema, Acerca de. En un Mac elige Acerca de este Mac. También sirve el nombre del modelo.
  vehicle:
    missing: tu vehículo
    question: ¿De qué marca, modelo y año es el vehículo?
    plain: ¿Qué auto o moto tienes?
    why: Las piezas, los líquidos y los pasos cambian según el vehículo.
    how: Figuran en los papeles del vehículo, el manual y la etiqueta de la puerta del conductor.
  app:
    missing: la aplicación que usas
    question: ¿Qué aplicación, programa o servicio usas?
    plain: ¿Cómo se llama el programa o el sitio web?
    why: Cada uno tiene sus propios menús y funciones.
    how: El nombre está bajo su icono o en la parte superior de su ventana.
    options:
      - Excel
      - Word
      - Google Docs o Sheets
      - WhatsApp
      - Zoom
      - Instagram
  mailapp:
    missing: tu aplicación de correo
    question: ¿Qué aplicación de correo o calendario usas?
    plain: ¿Dónde lees tu correo?
    why: Los pasos cambian en cada aplicación.
    how: Mira el nombre bajo el icono o la dirección del sitio web.
    options:
      - Gmail
      - Outlook
      - Apple Mail
      - Yahoo Mail
      - Thunderbird
  proglang:
    missing: el lenguaje de programación
    question: ¿Qué lenguaje de programación usas?
    plain: ¿En qué lenguaje debe estar el código?
    why: El código es distinto en cada lenguaje.
    how: "Lo indica la extensión del archivo: .py es Python, .js es JavaScript, .java es Java y .cs es C#."
    options:
      - Python = Scripts, datos y backend
      - JavaScript = Navegadores y Node.js
      - Java = Backend y Android
      - C# = .NET y Unity
      - C++ = Sistemas y juegos
  stack:
    missing: tu framework o plataforma
    question: ¿Qué framework, biblioteca o plataforma usas?
    plain: ¿Con qué está hecho el proyecto y dónde se ejecuta?
    why: Los pasos y el código cambian según la tecnología.
    how: Mira el README del proyecto o su lista de dependencias, como package.json.
    options:
      - React
      - Node.js
      - Django o Flask
      - Spring
      - .NET
      - AWS
  database:
    missing: tu base de datos
    question: ¿Qué base de datos usas?
    plain: ¿En qué sistema están tus datos?
    why: La sintaxis y las funciones cambian según la base de datos.
    how: Suele aparecer al principio de la cadena de conexión.
    options:
      - PostgreSQL
      - MySQL
      - SQL Server
      - SQLite
      - Oracle
      - MongoDB
  game:
    missing: el juego
    question: ¿A qué juego estás jugando?
    plain: ¿Cómo se llama el juego?
    why: Cada juego tiene sus reglas y controles.
    how: Dime el título, y la plataforma si importa.
    options:
      - Minecraft
      - Fortnite
      - Roblox
      - Call of Duty
      - The Sims
  language:
    missing: el idioma
    question: ¿Qué idioma quieres?
    plain: ¿En qué idioma debe estar?
    why: Tu mensaje no indica ningún idioma.
    how: Elige el de quien lo va a leer, o escribe otro.
    options:
      - Inglés
      - Español
      - Francés
      - Alemán
      - Chino
      - Japonés
  currency:
    missing: la moneda
    question: ¿Desde qué moneda quieres convertir?
    plain: ¿En qué moneda está ahora la cantidad?
    why: El resultado depende de la moneda de partida.
    how: Busca un símbolo o un código de tres letras junto al precio, o dime de qué país es.
    options:
      - Dólares estadounidenses = USD
      - Euros = EUR
      - Libras esterlinas = GBP
      - Yenes japoneses = JPY
      - Dólares canadienses = CAD
  tocurrency:
    missing: la moneda que quieres
    question: ¿A qué moneda lo convierto?
    plain: ¿En qué moneda quieres la cantidad?
    why: El resultado depende de la moneda que quieras.
    how: Dime la moneda o el país donde lo vas a gastar.
    options:
      - Dólares estadounidenses = USD
      - Euros = EUR
      - Libras esterlinas = GBP
      - Yenes japoneses = JPY
      - Dólares canadienses = CAD
  unit:
    missing: las unidades
    question: ¿A qué unidades te refieres?
    plain: ¿En qué unidad está el número y a cuál hay que pasarlo?
    why: El mismo número significa cosas muy distintas según la unidad.
    how: Busca letras tras el número, como cm, oz o °F, y escríbelas.
    options:
      - Métricas = Como kg, cm y °C
      - Estadounidenses o imperiales = Como lb, pulgadas y °F
  citation:
    missing: el estilo de cita
    question: ¿Qué estilo de cita necesitas?
    plain: ¿Qué formato deben seguir las referencias?
    why: Cada estilo ordena y puntúa las referencias a su manera.
    how: Lo indican las instrucciones del trabajo o las normas para autores de la revista.
    options:
      - APA = Psicología y ciencias sociales
      - MLA = Literatura y lenguas
      - Chicago = Historia y edición
      - Harvard = Habitual en el Reino Unido y Australia
      - IEEE = Ingeniería
  format:
    missing: el formato
    question: ¿Qué formato de archivo necesitas?
    plain: ¿Qué tipo de archivo es, o debe ser?
    why: Los pasos dependen del formato.
    how: Lo indica el final del nombre del archivo, como .pdf o .csv.
    options:
      - PDF
      - Word
      - Excel o CSV
      - JSON
      - Una imagen
  amount:
    missing: la cantidad
    question: ¿Cuál es el importe o la cantidad?
    plain: ¿Cuánto, o cuántos?
    why: Necesito el número para calcularlo.
    how: Dime el número con su unidad.
  figures:
    missing: las cifras
    question: ¿Con qué números debo trabajar?
    plain: ¿Cuáles son los valores, con sus unidades?
    why: Necesito las cifras reales para calcularlo.
    how: Enumera los valores que tienes y di qué es cada uno.
  loan:
    missing: el importe, el interés y el plazo
    question: ¿Cuáles son el importe, la tasa de interés y el plazo?
    plain: ¿Cuánto dinero es, a qué interés y por cuánto tiempo?
    why: Las cuotas y los intereses salen de esas tres cifras.
    how: Están en tu extracto o en la oferta del banco. La tasa puede figurar como TIN, TAE o tasa anual.
  income:
    missing: tus ingresos
    question: ¿Cuál es tu sueldo o tu pago por hora, y cuántas horas trabajas?
    plain: ¿Cuánto ganas antes de impuestos?
    why: El resultado se calcula a partir de tus ingresos.
    how: Está en tu nómina o contrato. Dime si es por hora, al mes o al año.
  price:
    missing: el precio
    question: ¿Cuál es el precio o importe, y a qué corresponde?
    plain: ¿Cuánto piden u ofrecen?
    why: Sin la cifra no puedo valorar un precio ni hacer cuentas.
    how: Tómalo del presupuesto, la oferta o la factura, y dime qué incluye.
  budget:
    missing: tu presupuesto
    question: ¿Cuál es tu presupuesto?
    plain: ¿Cuánto quieres gastar, más o menos?
    why: La mejor opción cambia mucho según el precio.
    how: Escribe una cifra o un rango, o elige lo que más se acerque.
    options:
      - Lo más barato posible
      - Gama media
      - Lo mejor, cueste lo que cueste
  measurements:
    missing: las medidas
    question: ¿Cuáles son las medidas?
    plain: ¿Cuánto mide de largo, ancho y alto?
    why: El resultado se calcula a partir de sus dimensiones.
    how: Mide el largo y el ancho, y el alto si importa, e indica la unidad.
  grades:
    missing: tus notas
    question: ¿Cuáles son tus notas y qué peso tiene cada una?
    plain: ¿Qué notas tienes y cuánto cuenta cada una?
    why: El resultado depende de cada nota y de su peso o sus créditos.
    how: Las notas están en el campus virtual, y los pesos, en el programa de la asignatura.
  date:
    missing: la fecha
    question: ¿A qué fecha o periodo te refieres?
    plain: ¿Cuándo es, o cuánto dura?
    why: La respuesta depende de cuándo sea.
    how: Dime el día, el año o el número de días.
  schedule:
    missing: la disponibilidad de cada uno
    question: ¿Cuál es el horario y cuándo está disponible cada persona?
    plain: ¿Qué días y horas quedan libres?
    why: No puedo organizarlo sin saber los horarios.
    how: Indica cada persona o actividad con sus días y horas.
  age:
    missing: la edad
    question: ¿Cuántos años tiene la persona?
    plain: ¿Cuál es su edad o su año de nacimiento?
    why: La respuesta cambia con la edad.
    how: Dímela en años, o en meses si es un bebé.
    options:
      - Menos de 2 años
      - De 2 a 12 años
      - De 13 a 17 años
      - De 18 a 64 años
      - 65 años o más
  child:
    missing: la edad y el peso del niño
    question: ¿Qué edad tiene el niño o la niña y cuánto pesa?
    plain: ¿Cuáles son su edad y su peso?
    why: Lo que es seguro para un niño depende de su edad y su peso.
    how: "Pésalo si puedes: súbete a la báscula con él en brazos y resta tu peso. No calcules el peso a ojo para una dosis: en la farmacia pueden orientarte según la edad."
  body:
    missing: tu estatura, peso y edad
    question: ¿Cuáles son tu estatura, peso, edad y sexo?
    plain: ¿Cuánto mides y cuánto pesas?
    why: El resultado se calcula con esas cifras.
    how: Sirve cualquier unidad. Añade tu nivel de actividad si se trata de alimentación o ejercicio.
  medicine:
    missing: el medicamento
    question: ¿Qué medicamento es?
    plain: ¿Cómo se llama el fármaco o suplemento?
    why: Las dosis, los efectos secundarios y las interacciones cambian con cada medicamento.
    how: El nombre y la concentración están en la caja o en la etiqueta de la farmacia.
    options:
      - Paracetamol (acetaminofén)
      - Ibuprofeno
      - Aspirina
      - Un antihistamínico
      - Un antibiótico
  symptoms:
    missing: los síntomas
    question: ¿Cuáles son los síntomas y cuánto tiempo llevan?
    plain: ¿Qué molestias hay, y desde cuándo?
    why: Lo que conviene hacer depende de los síntomas.
    how: Dime dónde es, qué intensidad tiene y cuándo empezó. Si es repentino o grave, llama a emergencias.
  condition:
    missing: el problema de salud
    question: ¿De qué enfermedad, lesión u operación se trata?
    plain: ¿Cuál fue el diagnóstico?
    why: Los consejos y la recuperación cambian en cada caso.
    how: El nombre está en el informe médico o en tu portal del paciente. También sirve tu propia descripción.
  pet:
    missing: el tipo de animal
    question: ¿Qué animal es tu mascota?
    plain: ¿De qué especie es?
    why: Lo que le va bien a un animal puede dañar a otro.
    how: Dime la especie, y la raza si la sabes.
    options:
      - Perro
      - Gato
      - Conejo
      - Ave
      - Pez
      - Reptil
  petsize:
    missing: el tamaño y la edad de tu mascota
    question: ¿Cuáles son la raza, el peso y la edad de tu mascota?
    plain: ¿Qué tamaño y edad tiene el animal?
    why: Las cantidades seguras dependen del tamaño y la edad del animal.
    how: El peso está en el último informe veterinario. O súbete a la báscula con tu mascota y resta tu peso.
    options:
      - Menos de 5 kg
      - De 5 a 10 kg
      - De 10 a 25 kg
      - Más de 25 kg
  plant:
    missing: la planta
    question: ¿Qué planta es?
    plain: ¿Qué tipo de planta o árbol tienes?
    why: Cada planta necesita cuidados distintos.
    how: Busca una etiqueta en la maceta, o describe sus hojas y flores.
    options:
      - Una planta de interior
      - Una suculenta o un cactus
      - Una orquídea
      - Tomates
      - Rosales
      - Césped
  food:
    missing: el alimento
    question: ¿Qué alimento o plato es?
    plain: ¿Qué vas a cocinar o comer?
    why: Los tiempos, las temperaturas y la conservación cambian con cada alimento.
    how: Dime el plato o el corte, y su peso si lo sabes.
    options:
      - Pollo
      - Carne de res
      - Cerdo
      - Pescado
      - Arroz o pasta
      - Un pastel o pan
  ingredient:
    missing: el ingrediente
    question: ¿Qué ingrediente necesitas sustituir, y en qué plato?
    plain: ¿Qué se te ha acabado?
    why: Un buen sustituto depende de lo que reemplace.
    how: Dime el ingrediente y para qué receta es.
    options:
      - Huevos
      - Mantequilla
      - Leche o crema
      - Harina
      - Azúcar
  pantry:
    missing: lo que tienes a mano
    question: ¿Qué ingredientes o materiales tienes?
    plain: ¿Qué hay en tu refrigerador o despensa?
    why: Solo puedo sugerirte algo si sé qué tienes.
    how: Enumera lo principal. Daré por hecho lo básico, como aceite y sal.
  diet:
    missing: la alergia o dieta
    question: ¿Qué alergia o dieta debo tener en cuenta?
    plain: ¿Qué alimentos hay que excluir?
    why: Lo que es seguro depende de lo que haya que evitar.
    how: Elige una o escribe todas las que correspondan.
    options:
      - Frutos secos
      - Gluten
      - Lácteos
      - Vegetariana
      - Vegana
  surface:
    missing: el material
    question: ¿Qué material, tejido o superficie es?
    plain: ¿De qué está hecho?
    why: Lo que funciona en un material puede dañar otro.
    how: La ropa lleva una etiqueta de cuidado. Si es otra cosa, describe su aspecto y su tacto.
    options:
      - Tela o alfombra
      - Madera
      - Metal
      - Piedra o azulejo
      - Plástico o vidrio
  item:
    missing: el artículo
    question: ¿Qué artículo o producto es?
    plain: ¿Qué es, y de qué marca si lo sabes?
    why: La respuesta depende de qué sea.
    how: Dime su nombre, o cópialo de la caja o del anuncio.
  fault:
    missing: qué falla
    question: ¿Qué falla exactamente, y en qué?
    plain: ¿Qué pasa cuando lo intentas?
    why: Cada problema tiene causas distintas.
    how: Dime qué hiciste, qué esperabas y qué pasó, con cualquier mensaje o ruido.
  job:
    missing: el puesto
    question: ¿Qué puesto es, y en qué empresa?
    plain: ¿Cómo se llama el puesto?
    why: Una buena respuesta debe ajustarse al puesto.
    how: Dime el nombre del puesto o pega la oferta.
    options:
      - Software e informática
      - Salud
      - Docencia
      - Ventas o marketing
      - Comercio u hostelería
      - Oficina y administración
  background:
    missing: tu trayectoria
    question: ¿Cuáles son tu formación, tu experiencia y tus principales habilidades?
    plain: ¿Qué has hecho hasta ahora, en el trabajo o los estudios?
    why: Esto tiene que basarse en tu propia experiencia.
    how: Dime tus últimos puestos y uno o dos logros, o pega tu currículum.
  topic:
    missing: el tema
    question: ¿Sobre qué tema debe tratar?
    plain: ¿Cuál es el tema?
    why: No puedo empezar sin saber el tema.
    how: Bastan unas palabras, o pega las instrucciones que te dieron.
  recipient:
    missing: para quién es
    question: ¿Para quién es y qué le gusta?
    plain: ¿Quién es y qué edad tiene?
    why: La mejor opción depende de la persona.
    how: Elige una opción o describe su edad y sus intereses.
    options:
      - Mi pareja
      - Mi madre o mi padre
      - Un amigo o amiga
      - Un niño o niña
      - Alguien del trabajo
  about:
    missing: detalles sobre la persona
    question: ¿Quién es la persona y qué detalles o recuerdos debo incluir?
    plain: ¿Cómo se llama y qué quieres que se sepa de ella?
    why: Solo sonará auténtico con detalles reales.
    how: Dime su nombre, de qué la conoces y una o dos anécdotas.
  content:
    missing: lo que debe decir
    question: ¿Qué debe decir y a quién va dirigido?
    plain: ¿Cuál es la idea principal y quién lo leerá?
    why: Para acertar necesito saber la idea y el destinatario.
    how: Dame los datos principales a tu manera, y yo lo redacto.
  situation:
    missing: lo que pasó
    question: ¿Qué pasó? Cuéntame la situación en unas líneas.
    plain: ¿Qué ocurre y a quién afecta?
    why: Cualquier consejo depende de los hechos.
    how: Dime quién hizo qué y cuándo, y qué te gustaría que pasara.
  business:
    missing: tu negocio
    question: ¿A qué se dedica tu negocio o qué hace tu producto?
    plain: ¿Qué vendes y a quién?
    why: La respuesta debe ajustarse a tu tipo de negocio.
    how: Basta una frase sobre qué ofreces y quién lo compra.
    options:
      - Una tienda
      - Una cafetería o un restaurante
      - Un oficio o servicio local
      - Software
      - Trabajo por cuenta propia
  exam:
    missing: el examen o la asignatura
    question: ¿Qué examen, curso o asignatura es?
    plain: ¿Qué estudias y a qué nivel?
    why: Cada uno tiene su temario y su forma de evaluar.
    how: El nombre está en el programa o en tu inscripción.
    options:
      - Exámenes escolares
      - Una asignatura universitaria
      - Acceso a la universidad
      - IELTS o TOEFL
      - El examen de conducir
  use:
    missing: para qué es
    question: ¿Para qué lo vas a usar?
    plain: ¿Cuál es tu objetivo principal?
    why: La mejor opción depende del uso.
    how: Dime una o dos prioridades, y tu presupuesto si lo tienes.
    options:
      - Trabajo o estudios
      - Videojuegos
      - Fotos y video
      - Viajes
      - Uso diario
  account:
    missing: el tipo de cuenta
    question: ¿Qué tipo de cuenta o inversión es?
    plain: ¿Cómo se llama la cuenta o el fondo?
    why: Las normas, las comisiones y los impuestos cambian según el tipo.
    how: El nombre está al principio de tu extracto o en la aplicación de tu entidad.
    options:
      - Cuenta bancaria o de ahorro
      - Jubilación o pensiones
      - Acciones o fondos
      - Tarjeta de crédito
  insurance:
    missing: la póliza de seguro
    question: ¿Qué tipo de seguro es, y qué plan?
    plain: ¿Qué cubre la póliza?
    why: Las coberturas y las reclamaciones cambian con cada póliza.
    how: El nombre está en la tarjeta del seguro o en la primera página de la póliza.
    options:
      - Salud
      - Auto
      - Hogar o inquilinos
      - Viaje
      - Vida
  form:
    missing: el formulario o permiso
    question: ¿Qué formulario, visa o permiso es, y para qué país?
    plain: ¿Qué estás solicitando?
    why: Cada solicitud tiene sus propias normas.
    how: Su nombre o número está en la parte superior del formulario o la carta.
    options:
      - Visa de turista
      - Visa de trabajo
      - Visa de estudiante
      - Pasaporte
      - Declaración de impuestos
      - Permiso de obra
  activity:
    missing: la actividad
    question: ¿Qué actividad, deporte o instrumento es?
    plain: ¿Qué practicas o para qué entrenas?
    why: Los consejos cambian en cada caso.
    how: Dime cuál es y cuánto tiempo llevas practicando.
    options:
      - Correr
      - Pesas
      - Ciclismo
      - Natación
      - Guitarra
      - Piano
  other:
    missing: algunos detalles más
    question: ¿De qué se trata exactamente?
    plain: ¿Qué tienes en mente en concreto?
    why: La respuesta depende de algo que tu mensaje no dice.
    how: Dime de qué cosa, lugar o cifras se trata.
