# Askback's questions, in Portuguese. The text is model-written.
frames:
  depends_on: Depende do que você me disser ({missing})
  without_knowing: "Respondo de forma geral, pois falta uma informação: {missing}"
  number_question: O que você gostaria de saber sobre {number}?
  number_plain: A que se refere {number}?
  number_why: Um número sozinho pode significar várias coisas, e cada uma tem uma resposta diferente.
  number_assumed: Supondo que você se refira ao número {number}
  year_assumed: Supondo que você se refira ao ano {number}
  as_mathematics: Matemática = O número {number} e suas propriedades
  as_year: O ano = O que aconteceu em {number}
  as_symbol: O simbolismo = O que {number} representa na cultura
  as_postal_code: Um código postal = O lugar com o código {number}

gaps:
  fragment:
    missing: o resto da sua mensagem
    question: Sobre o que você quer perguntar?
    plain: Qual é o assunto, ou o resto da sua frase?
    why: Sua mensagem parece terminar antes de dizer o assunto.
    how: Bastam algumas palavras sobre o assunto.
  task:
    missing: em que você precisa de ajuda
    question: Em que posso ajudar?
    plain: Qual é a tarefa ou o problema?
    why: Ainda não sei em que você está trabalhando.
    how: Conte como contaria a um amigo, em uma ou duas frases.
    options:
      - Escrita
      - Código
      - Estudos
      - Dinheiro ou trabalho
      - Algo pessoal
  code:
    missing: o código
    question: Você pode colar o código?
    plain: Pode copiar o código na próxima mensagem?
    why: Só vejo o que está nesta conversa, e sua mensagem veio sem código.
    how: Copie a função ou o script, com o erro que aparecer. Você também pode anexar o arquivo a uma nova mensagem.
  query:
    missing: a consulta
    question: Você pode colar a consulta SQL e indicar as tabelas e colunas?
    plain: Pode copiar a consulta na próxima mensagem?
    why: A resposta está em como a consulta e as tabelas foram escritas.
    how: Copie do seu editor ou ferramenta de banco de dados. O esquema ou algumas linhas de exemplo também ajudam.
  formula:
    missing: a fórmula e a estrutura da planilha
    question: Você pode colar a fórmula ou dizer o que há em cada coluna?
    plain: O que há na célula e como a planilha está organizada?
    why: A fórmula certa depende de onde estão seus dados.
    how: Clique na célula, copie o que aparece na barra de fórmulas e liste os títulos das colunas.
  error:
    missing: a mensagem de erro
    question: O que diz a mensagem de erro? Se puder, cole a mensagem ou o log.
    plain: Que palavras ou código de erro você vê exatamente?
    why: O texto exato costuma levar direto à causa.
    how: Copie o texto da janela, do terminal ou do log, ou digite o código exibido.
  text:
    missing: o texto
    question: Você pode colar o texto?
    plain: Pode copiar o trecho na próxima mensagem?
    why: Só vejo o que está nesta conversa, e o texto não veio com sua mensagem.
    how: Copie o parágrafo, a redação ou o artigo, ou anexe o arquivo a uma nova mensagem.
  message:
    missing: o que a mensagem diz
    question: Você pode colar a mensagem ou o e-mail?
    plain: O que diz exatamente?
    why: Minha sugestão depende das palavras e do tom.
    how: Copie o texto e tire os nomes que não quiser compartilhar.
  document:
    missing: o texto do documento
    question: Você pode colar o texto do documento ou a cláusula em questão?
    plain: O que diz exatamente o contrato, a carta ou a apólice?
    why: A resposta depende dos termos exatos.
    how: Copie ou digite a parte importante, ou anexe o arquivo a uma nova mensagem. Deixe de fora os números de conta.
  data:
    missing: os dados
    question: Você pode colar os dados ou resultados?
    plain: Pode copiar a tabela ou os números na próxima mensagem?
    why: Preciso ver os valores para poder comentar.
    how: Os títulos e algumas linhas costumam bastar. Você também pode anexar um arquivo CSV a uma nova mensagem.
  resume:
    missing: seu currículo
    question: Você pode colar seu currículo?
    plain: Pode copiar o texto na próxima mensagem?
    why: Preciso ver como ele está agora.
    how: Copie o texto ou anexe o arquivo a uma nova mensagem. Pode tirar seus dados de contato.
  problem:
    missing: o enunciado
    question: Você pode colar a questão ou o problema completo?
    plain: O que diz o exercício, palavra por palavra?
    why: Não consigo resolver sem ver o enunciado.
    how: Digite com todos os números e alternativas, e inclua sua tentativa, se tiver.
  image:
    missing: a imagem ou o arquivo
    question: Não vejo nenhum anexo. Você pode anexar a foto ou o arquivo, ou descrever o conteúdo?
    plain: Pode enviar de novo ou me dizer o que mostra?
    why: Sua mensagem veio sem anexo.
    how: Anexe o arquivo a uma nova mensagem, ou escreva o que aparece.
  recipe:
    missing: a receita
    question: Você pode colar a receita, com ingredientes e quantidades?
    plain: O que vai nela, e quanto de cada coisa?
    why: Qualquer mudança parte das quantidades originais.
    how: Copie a lista de ingredientes e diga quantas porções rende.
  list:
    missing: o que há na sua lista
    question: Você pode colar a lista?
    plain: Com quais itens devo trabalhar?
    why: Não vejo a lista e preciso saber o que há nela.
    how: Digite os itens um após o outro, em qualquer ordem.
  results:
    missing: o exame e o resultado
    question: Qual foi o exame e quais foram os resultados?
    plain: Que números ou medições você obteve?
    why: Só dá para interpretar um resultado com nome, valor e unidade.
    how: Copie cada linha do laudo ou do aparelho, com a unidade e os valores de referência.
  word:
    missing: a palavra ou expressão
    question: De qual palavra, expressão ou nome você está falando?
    plain: Você pode digitá-la?
    why: Ela não está na sua mensagem.
    how: Digite como você viu ou ouviu, se possível com a frase inteira.
  person:
    missing: de quem você está falando
    question: De quem você está falando?
    plain: Qual é o nome da pessoa?
    why: Nada nesta conversa diz quem é.
    how: Diga o nome ou pelo que a pessoa é conhecida.
    quoting:
      question: A quem você se refere com “{word}”?
      words:
        - ele
        - ela
        - eles
        - elas
        - dele
        - dela
        - deles
        - delas
  thing:
    missing: a que você se refere
    question: A que você se refere?
    plain: Qual é o nome daquilo sobre o que você pergunta?
    why: Você parece ter algo em mente, mas nada nesta conversa diz o quê.
    how: Diga o nome ou descreva em poucas palavras.
    quoting:
      question: O que você quer dizer com “{word}”?
      words:
        - isso
        - isto
        - aquilo
        - disso
        - disto
        - daquilo
  title:
    missing: o título
    question: De qual livro, filme, série ou música você está falando? Basta o título.
    plain: Como se chama?
    why: Você parece pensar em uma obra específica, mas ela não aparece nesta conversa.
    how: Se não souber o título, diga o autor, um ator ou do que se trata.
  event:
    missing: o acontecimento em questão
    question: De qual acontecimento você está falando?
    plain: O que aconteceu, e mais ou menos quando?
    why: Poderiam ser vários, e nada nesta conversa diz qual.
    how: Basta o nome, ou um ano e um lugar.
  choices:
    missing: as opções que você considera
    question: Entre quais opções você está escolhendo?
    plain: O que devo comparar?
    why: Não consigo comparar sem saber quais são.
    how: Cite cada uma, com o preço ou os principais detalhes, se tiver.
  listed:
    missing: a qual você se refere
    question: A qual você se refere?
    plain: Sobre qual dos itens que listei você está perguntando?
    why: Mencionei vários, e a resposta muda para cada um.
    how: Diga o nome ou a posição na lista.
  earlier:
    missing: o que foi dito antes
    question: Não consigo ver essa conversa anterior. Você pode colar ou resumir o trecho?
    plain: O que dissemos ou decidimos antes?
    why: Cada conversa começa do zero, então não tenho o que veio antes.
    how: Encontre a conversa anterior na barra lateral e copie a parte importante.
  company:
    missing: a empresa
    question: Qual é a empresa, o fornecedor ou a organização?
    plain: Qual é o nome?
    why: Cada uma tem suas regras e seu jeito de fazer as coisas.
    how: O nome está na sua fatura, reserva, cartão ou recibo.
  team:
    missing: o time ou esporte
    question: De qual time ou esporte você está falando?
    plain: Quem joga, e em qual campeonato?
    why: Nada nesta conversa diz qual você acompanha.
    how: Diga o time, ou o esporte e a competição.
    options:
      - Futebol
      - Vôlei
      - Basquete
      - Fórmula 1
      - Tênis
  there:
    missing: o lugar em questão
    question: De qual lugar você está falando?
    plain: Qual é o nome da cidade, do país ou do local?
    why: Nada nesta conversa diz onde é.
    how: Diga o nome ou a cidade mais próxima.
    quoting:
      question: A que lugar você se refere com “{word}”?
      words:
        - lá
        - ali
  jurisdiction:
    missing: seu país ou estado
    question: Sobre qual país ou estado você está perguntando?
    plain: Qual país, estado ou cidade você tem em mente?
    why: A resposta muda de um lugar para outro.
    how: Diga onde você mora ou trabalha, ou onde o caso acontece. O país já é um começo.
  nearby:
    missing: sua localização
    question: Onde você está? Basta a cidade ou região.
    plain: Qual cidade devo considerar?
    why: A resposta depende da sua localização, que não consigo ver.
    how: Diga sua cidade ou a mais próxima. Não preciso do seu endereço.
  destination:
    missing: seu destino
    question: Para onde você vai? Basta o país ou a cidade.
    plain: Qual é o país ou a cidade de destino?
    why: A resposta muda conforme o destino.
    how: Diga o país ou a cidade, e as paradas no caminho.
  route:
    missing: seu trajeto
    question: De onde você sai e para onde vai?
    plain: Em qual cidade ou aeroporto a viagem começa, e onde termina?
    why: O tempo e o custo dependem da origem e do destino.
    how: Diga as duas cidades, estações ou aeroportos.
  nationality:
    missing: seu passaporte e seu destino
    question: De que país é seu passaporte? Acrescente o destino, se ainda não o informou.
    plain: Qual é sua nacionalidade, e em que país você quer entrar?
    why: As regras de visto e entrada dependem da sua nacionalidade e do destino.
    how: Considere o passaporte com que vai viajar. Se tiver dois, cite ambos.
    options:
      - Brasil
      - Portugal
      - Outro país da UE
      - Angola
      - Moçambique
      - Estados Unidos
  timezone:
    missing: os fusos horários
    question: Quais são os fusos horários ou as cidades?
    plain: Onde está cada pessoa ou evento?
    why: No mesmo instante, o horário é diferente em cada lugar.
    how: Basta dizer as cidades.
    options:
      - Brasília
      - Portugal continental
      - Europa Central
      - Costa leste dos EUA
      - Costa oeste dos EUA
  os:
    missing: seu sistema
    question: Qual é o sistema operacional do seu computador?
    plain: É um PC com Windows, um Mac ou outro?
    why: Os passos mudam em cada sistema.
    how: O Mac tem o logo da Apple no canto superior esquerdo da tela, e o Windows tem o botão Iniciar embaixo.
    options:
      - Windows
      - macOS
      - Linux
      - ChromeOS
  device:
    missing: seu dispositivo
    question: Qual dispositivo você está usando?
    plain: É um celular ou um computador, e de que tipo?
    why: Os passos mudam em cada dispositivo.
    how: Procure o logo no aparelho ou veja em Sobre, nas configurações.
    options:
      - iPhone ou iPad
      - Celular Android
      - PC com Windows
      - Mac
  phone:
    missing: seu celular
    question: Qual é o seu celular?
    plain: Qual é a marca e o modelo?
    why: Os menus e recursos mudam de um celular para outro.
    how: Abra Configurações e veja Sobre o telefone ou, no iPhone, Ajustes, Geral, Sobre.
    options:
      - iPhone
      - Samsung Galaxy
      - Google Pixel
      - Outro Android
  model:
    missing: a marca e o modelo
    question: Qual é a marca e o modelo?
    plain: Quem fabrica o aparelho, e qual é o número do modelo?
    why: Botões, peças e códigos mudam conforme o modelo.
    how: Procure uma etiqueta atrás, embaixo ou dentro da porta, ou veja o manual.
  specs:
    missing: seu hardware
    question: Qual é a configuração do seu hardware, como CPU, GPU e RAM?
    plain: Qual computador ou quais peças você tem?
    why: A resposta depende da capacidade do seu hardware.
    how: No Windows, abra Configurações, Sistema, Sobre. No Mac, escolha Sobre Este Mac. O nome do modelo também serve.
  vehicle:
    missing: seu veículo
    question: Qual é a marca, o modelo e o ano do veículo?
    plain: Qual carro ou moto você tem?
    why: Peças, fluidos e passos mudam conforme o veículo.
    how: Estão no documento do veículo, no manual e na etiqueta da porta do motorista.
  app:
    missing: o aplicativo que você usa
    question: Qual aplicativo, programa ou serviço você está usando?
    plain: Como se chama o programa ou site?
    why: Cada um tem seus próprios menus e recursos.
    how: O nome fica abaixo do ícone ou no topo da janela.
    options:
      - Excel
      - Word
      - Google Docs ou Sheets
      - WhatsApp
      - Zoom
      - Instagram
  mailapp:
    missing: seu aplicativo de e-mail
    question: Qual aplicativo de e-mail ou agenda você usa?
    plain: Onde você lê seus e-mails?
    why: Os passos mudam em cada aplicativo.
    how: Veja o nome abaixo do ícone ou o endereço do site.
    options:
      - Gmail
      - Outlook
      - Apple Mail
      - Yahoo Mail
      - Thunderbird
  proglang:
    missing: a linguagem de programação
    question: Qual linguagem de programação você está usando?
    plain: Em que linguagem o código deve ser escrito?
    why: O código é diferente em cada linguagem.
    how: "A extensão do arquivo indica: .py é Python, .js é JavaScript, .java é Java e .cs é C#."
    options:
      - Python = Scripts, dados e back-end
      - JavaScript = Navegadores e Node.js
      - Java = Back-end e Android
      - C# = .NET e Unity
      - C++ = Sistemas e jogos
  stack:
    missing: seu framework ou plataforma
    question: Qual framework, biblioteca ou plataforma você está usando?
    plain: Com o que o projeto foi feito, e onde ele roda?
    why: Os passos e o código mudam conforme a tecnologia.
    how: Veja o README do projeto ou a lista de dependências, como o package.json.
    options:
      - React
      - Node.js
      - Django ou Flask
      - Spring
      - .NET
      - AWS
  database:
    missing: seu banco de dados
    question: Qual banco de dados você está usando?
    plain: Qual sistema guarda seus dados?
    why: A sintaxe e os recursos mudam conforme o banco.
    how: O nome costuma estar no início da string de conexão.
    options:
      - PostgreSQL
      - MySQL
      - SQL Server
      - SQLite
      - Oracle
      - MongoDB
  game:
    missing: o jogo
    question: Qual jogo você está jogando?
    plain: Como se chama o jogo?
    why: Cada jogo tem suas regras e controles.
    how: Diga o título, e a plataforma se fizer diferença.
    options:
      - Minecraft
      - Fortnite
      - Roblox
      - Call of Duty
      - The Sims
  language:
    missing: o idioma
    question: Qual idioma você quer?
    plain: Em que idioma deve ficar?
    why: Sua mensagem não indica um idioma.
    how: Escolha o de quem vai ler, ou digite outro.
    options:
      - Inglês
      - Espanhol
      - Francês
      - Alemão
      - Chinês
      - Japonês
  currency:
    missing: a moeda
    question: De qual moeda você quer converter?
    plain: Em que moeda o valor está agora?
    why: O resultado depende da moeda de origem.
    how: Procure um símbolo ou código de três letras ao lado do preço, ou diga de que país é.
    options:
      - Dólares americanos = USD
      - Euros = EUR
      - Libras esterlinas = GBP
      - Ienes japoneses = JPY
      - Dólares canadenses = CAD
  tocurrency:
    missing: a moeda desejada
    question: Para qual moeda devo converter?
    plain: Em que moeda você quer o valor?
    why: O resultado depende da moeda desejada.
    how: Diga a moeda ou o país onde vai gastar.
    options:
      - Dólares americanos = USD
      - Euros = EUR
      - Libras esterlinas = GBP
      - Ienes japoneses = JPY
      - Dólares canadenses = CAD
  unit:
    missing: as unidades
    question: De quais unidades você está falando?
    plain: Em que unidade está o número, e para qual deve passar?
    why: O mesmo número significa coisas bem diferentes conforme a unidade.
    how: Procure letras depois do número, como cm, oz ou °F, e digite-as.
    options:
      - Métricas = Como kg, cm e °C
      - Americanas ou imperiais = Como lb, polegadas e °F
  citation:
    missing: o estilo de citação
    question: De qual estilo de citação você precisa?
    plain: Que formato as referências devem seguir?
    why: Cada estilo ordena e pontua as referências de um jeito.
    how: Veja as instruções do trabalho ou as normas da revista. Se for outro, como ABNT, é só digitar.
    options:
      - APA = Psicologia e ciências sociais
      - MLA = Literatura e línguas
      - Chicago = História e mercado editorial
      - Harvard = Comum no Reino Unido e na Austrália
      - IEEE = Engenharia
  format:
    missing: o formato
    question: De qual formato de arquivo você precisa?
    plain: Que tipo de arquivo é, ou deve ser?
    why: Os passos dependem do formato.
    how: O final do nome do arquivo indica, como .pdf ou .csv.
    options:
      - PDF
      - Word
      - Excel ou CSV
      - JSON
      - Uma imagem
  amount:
    missing: o valor ou a quantidade
    question: Qual é o valor ou a quantidade?
    plain: Quanto, ou quantos?
    why: Preciso do número para calcular.
    how: Diga o número com a unidade.
  figures:
    missing: os números
    question: Com quais números devo trabalhar?
    plain: Quais são os valores, com as unidades?
    why: Preciso dos números reais para calcular.
    how: Liste os valores que você tem e diga o que é cada um.
  loan:
    missing: o valor, a taxa e o prazo
    question: Quais são o valor, a taxa de juros e o prazo?
    plain: Quanto dinheiro é, a que taxa e por quanto tempo?
    why: As parcelas e os juros saem desses três números.
    how: Estão no extrato ou na proposta do banco. A taxa pode aparecer como CET. Diga se é ao mês ou ao ano.
  income:
    missing: sua renda
    question: Qual é seu salário ou valor por hora, e quantas horas você trabalha?
    plain: Quanto você ganha, antes dos impostos?
    why: O resultado é calculado a partir da sua renda.
    how: Está no contracheque ou no contrato. Diga se é por hora, mês ou ano.
  price:
    missing: o preço
    question: Qual é o preço ou valor, e a que se refere?
    plain: Quanto estão pedindo ou oferecendo?
    why: Sem o valor, não consigo avaliar um custo nem fazer contas.
    how: Veja no orçamento, na proposta ou na fatura, e diga o que inclui.
  budget:
    missing: seu orçamento
    question: Qual é seu orçamento?
    plain: Quanto você quer gastar, mais ou menos?
    why: A melhor escolha muda muito com o preço.
    how: Digite um valor ou uma faixa, ou escolha a opção mais próxima.
    options:
      - O mais barato possível
      - Intermediário
      - O melhor, a qualquer preço
  measurements:
    missing: as medidas
    question: Quais são as medidas?
    plain: Quanto tem de comprimento, largura e altura?
    why: O resultado é calculado a partir das dimensões.
    how: Meça o comprimento e a largura, e a altura se importar, e diga a unidade.
  grades:
    missing: suas notas
    question: Quais são suas notas, e qual é o peso de cada uma?
    plain: Que notas você tem, e quanto vale cada uma?
    why: O resultado depende de cada nota e do seu peso ou créditos.
    how: As notas estão no portal do aluno, e os pesos, no plano de ensino.
  date:
    missing: a data
    question: De qual data ou período você está falando?
    plain: Quando é, ou quanto tempo dura?
    why: A resposta depende de quando é.
    how: Diga o dia, o ano ou o número de dias.
  schedule:
    missing: a disponibilidade de cada um
    question: Como é a agenda, e quem está disponível quando?
    plain: Quais dias e horários estão livres?
    why: Não consigo organizar sem saber os horários.
    how: Liste cada pessoa ou atividade com seus dias e horários.
  age:
    missing: a idade
    question: Quantos anos a pessoa tem?
    plain: Qual é a idade ou o ano de nascimento?
    why: A resposta muda com a idade.
    how: Diga em anos, ou em meses se for um bebê.
    options:
      - Menos de 2 anos
      - De 2 a 12 anos
      - De 13 a 17 anos
      - De 18 a 64 anos
      - 65 anos ou mais
  child:
    missing: a idade e o peso da criança
    question: Qual é a idade da criança, e quanto ela pesa?
    plain: Quais são a idade e o peso da criança?
    why: O que é seguro para uma criança depende da idade e do peso.
    how: "Pese-a se puder: suba na balança com ela no colo e desconte seu peso. Não chute o peso para uma dose: um farmacêutico pode orientar pela idade."
  body:
    missing: sua altura, peso e idade
    question: Quais são sua altura, peso, idade e sexo?
    plain: Quanto você mede e quanto pesa?
    why: O resultado é calculado com esses números.
    how: Qualquer unidade serve. Diga também seu nível de atividade, se for sobre alimentação ou exercício.
  medicine:
    missing: o medicamento
    question: Qual é o medicamento?
    plain: Qual é o nome do remédio ou suplemento?
    why: Doses, efeitos colaterais e interações mudam para cada medicamento.
    how: O nome e a concentração estão na caixa ou no rótulo da farmácia.
    options:
      - Paracetamol
      - Ibuprofeno
      - Aspirina
      - Um anti-histamínico
      - Um antibiótico
  symptoms:
    missing: os sintomas
    question: Quais são os sintomas, e há quanto tempo começaram?
    plain: O que está incomodando, e desde quando?
    why: O que fazer depende dos sintomas.
    how: Diga onde é, qual a intensidade e quando começou. Se for repentino ou grave, ligue para a emergência.
  condition:
    missing: o problema de saúde
    question: Qual é a doença, lesão ou cirurgia?
    plain: Qual foi o diagnóstico?
    why: As orientações e a recuperação mudam em cada caso.
    how: O nome está no relatório médico ou no portal do paciente. Sua própria descrição também serve.
  pet:
    missing: o tipo de animal
    question: Qual é o seu animal de estimação?
    plain: De que espécie ele é?
    why: O que faz bem a um animal pode fazer mal a outro.
    how: Diga a espécie, e a raça se souber.
    options:
      - Cachorro
      - Gato
      - Coelho
      - Ave
      - Peixe
      - Réptil
  petsize:
    missing: o porte e a idade do seu pet
    question: Quais são a raça, o peso e a idade do seu pet?
    plain: Qual é o tamanho e a idade do animal?
    why: As quantidades seguras dependem do porte e da idade do animal.
    how: O peso está na última ficha do veterinário. Ou suba na balança com ele e desconte seu peso.
    options:
      - Menos de 5 kg
      - De 5 a 10 kg
      - De 10 a 25 kg
      - Mais de 25 kg
  plant:
    missing: a planta
    question: Qual é a planta?
    plain: Que tipo de planta ou árvore você tem?
    why: Cada planta precisa de cuidados diferentes.
    how: Procure uma etiqueta no vaso, ou descreva as folhas e flores.
    options:
      - Uma planta de interior
      - Uma suculenta ou um cacto
      - Uma orquídea
      - Tomates
      - Roseiras
      - Um gramado
  food:
    missing: o alimento
    question: Qual é o alimento ou prato?
    plain: O que você vai cozinhar ou comer?
    why: Tempo, temperatura e conservação mudam para cada alimento.
    how: Diga o prato ou o corte, com o peso se souber.
    options:
      - Frango
      - Carne bovina
      - Carne de porco
      - Peixe
      - Arroz ou massa
      - Um bolo ou pão
  ingredient:
    missing: o ingrediente
    question: Qual ingrediente você precisa substituir, e em que prato?
    plain: O que está faltando?
    why: Um bom substituto depende do que ele substitui.
    how: Diga o ingrediente e a receita.
    options:
      - Ovos
      - Manteiga
      - Leite ou creme de leite
      - Farinha
      - Açúcar
  pantry:
    missing: o que você tem à mão
    question: Quais ingredientes ou materiais você tem?
    plain: O que há na sua geladeira ou despensa?
    why: Só posso sugerir algo se souber o que você tem.
    how: Liste o principal. Vou supor que tem o básico, como óleo e sal.
  diet:
    missing: a alergia ou dieta
    question: Qual alergia ou dieta devo considerar?
    plain: Quais alimentos precisam ficar de fora?
    why: O que é seguro depende do que deve ser evitado.
    how: Escolha uma ou digite todas as que se aplicam.
    options:
      - Nozes e castanhas
      - Glúten
      - Laticínios
      - Vegetariana
      - Vegana
  surface:
    missing: o material
    question: Qual é o material, tecido ou superfície?
    plain: Do que é feito?
    why: O que funciona em um material pode estragar outro.
    how: Roupas têm etiqueta de cuidados. Se for outra coisa, descreva a aparência e a textura.
    options:
      - Tecido ou carpete
      - Madeira
      - Metal
      - Pedra ou azulejo
      - Plástico ou vidro
  item:
    missing: o item
    question: Qual é o item ou produto?
    plain: O que é, e de que marca, se souber?
    why: A resposta depende do que é.
    how: Diga o nome, ou copie da caixa ou do anúncio.
  fault:
    missing: o que dá errado
    question: O que exatamente dá errado, e com o quê?
    plain: O que acontece quando você tenta?
    why: Problemas diferentes têm causas diferentes.
    how: Diga o que fez, o que esperava e o que aconteceu, com qualquer mensagem ou ruído.
  job:
    missing: a vaga
    question: Qual é a vaga ou o cargo, e em que empresa?
    plain: Como se chama o cargo?
    why: Uma boa resposta precisa combinar com o cargo.
    how: Diga o nome do cargo ou cole o anúncio da vaga.
    options:
      - Software e TI
      - Saúde
      - Ensino
      - Vendas ou marketing
      - Comércio ou hotelaria
      - Escritório e administração
  background:
    missing: sua trajetória
    question: Quais são sua formação, experiência e principais habilidades?
    plain: O que você fez até agora, no trabalho ou nos estudos?
    why: Isso precisa partir da sua própria experiência.
    how: Cite seus últimos cargos e uma ou duas conquistas, ou cole seu currículo.
  topic:
    missing: o tema
    question: Qual deve ser o tema?
    plain: Qual é o assunto?
    why: Não consigo começar sem saber o assunto.
    how: Bastam algumas palavras, ou cole as instruções que você recebeu.
  recipient:
    missing: para quem é
    question: Para quem é, e do que a pessoa gosta?
    plain: Quem é a pessoa, e quantos anos tem?
    why: A melhor escolha depende da pessoa.
    how: Escolha uma opção ou descreva a idade e os interesses.
    options:
      - Meu parceiro ou parceira
      - Meu pai ou minha mãe
      - Um amigo ou amiga
      - Uma criança
      - Colega de trabalho
  about:
    missing: detalhes sobre a pessoa
    question: Quem é a pessoa, e que detalhes ou lembranças devo incluir?
    plain: Qual é o nome dela, e o que os outros devem saber sobre ela?
    why: Só vai soar verdadeiro com detalhes reais.
    how: Diga o nome, de onde vocês se conhecem e uma ou duas histórias.
  content:
    missing: o que deve dizer
    question: O que deve dizer, e para quem é?
    plain: Qual é a ideia principal, e quem vai ler?
    why: Para acertar, preciso saber a ideia e o destinatário.
    how: Passe os fatos principais do seu jeito, e eu cuido da redação.
  situation:
    missing: o que aconteceu
    question: O que aconteceu? Conte a situação em poucas linhas.
    plain: O que está havendo, e quem está envolvido?
    why: Qualquer conselho depende dos fatos.
    how: Diga quem fez o quê e quando, e o que você gostaria que acontecesse.
  business:
    missing: seu negócio
    question: O que seu negócio ou produto faz?
    plain: O que você vende, e para quem?
    why: A resposta precisa combinar com seu tipo de negócio.
    how: Basta uma frase sobre o que você oferece e quem compra.
    options:
      - Uma loja
      - Um café ou restaurante
      - Um ofício ou serviço local
      - Software
      - Trabalho freelance
  exam:
    missing: a prova ou matéria
    question: Qual é a prova, o curso ou a matéria?
    plain: O que você está estudando, e em que nível?
    why: Cada um tem seu conteúdo e sua forma de avaliar.
    how: O nome está no programa, no edital ou na sua inscrição.
    options:
      - Provas da escola
      - Uma disciplina da faculdade
      - Enem ou vestibular
      - IELTS ou TOEFL
      - A prova de direção
  use:
    missing: a finalidade
    question: Para que você vai usar?
    plain: Qual é seu objetivo principal?
    why: A melhor escolha depende da finalidade.
    how: Cite uma ou duas prioridades, e o orçamento se tiver.
    options:
      - Trabalho ou estudo
      - Jogos
      - Fotos e vídeos
      - Viagens
      - Uso no dia a dia
  account:
    missing: o tipo de conta
    question: Qual é o tipo de conta ou investimento?
    plain: Como se chama a conta ou o fundo?
    why: Regras, tarifas e impostos mudam conforme o tipo.
    how: O nome está no topo do extrato ou no aplicativo da instituição.
    options:
      - Conta corrente ou poupança
      - Aposentadoria ou previdência
      - Ações ou fundos
      - Cartão de crédito
  insurance:
    missing: a apólice de seguro
    question: Qual é o tipo de seguro, e qual o plano?
    plain: O que a apólice cobre?
    why: A cobertura e o acionamento mudam conforme a apólice.
    how: O nome está na carteirinha ou na primeira página da apólice.
    options:
      - Saúde
      - Automóvel
      - Residencial
      - Viagem
      - Vida
  form:
    missing: o formulário ou a autorização
    question: Qual é o formulário, visto ou autorização, e para qual país?
    plain: O que você está solicitando?
    why: Cada solicitação tem suas próprias regras.
    how: O nome ou número está no topo do formulário ou da carta.
    options:
      - Visto de turista
      - Visto de trabalho
      - Visto de estudante
      - Passaporte
      - Declaração de imposto de renda
      - Alvará de construção
  activity:
    missing: a atividade
    question: Qual é a atividade, o esporte ou o instrumento?
    plain: O que você pratica, ou para que está treinando?
    why: As dicas mudam em cada caso.
    how: Diga qual é e há quanto tempo você pratica.
    options:
      - Corrida
      - Musculação
      - Ciclismo
      - Natação
      - Violão ou guitarra
      - Piano
  other:
    missing: mais alguns detalhes
    question: Do que se trata exatamente?
    plain: O que você tem em mente, especificamente?
    why: A resposta depende de algo que sua mensagem não diz.
    how: Diga a coisa, o lugar ou os números envolvidos.
