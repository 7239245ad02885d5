# Askback's questions, in Simplified Chinese. The text is model-written.
frames:
  depends_on: 这取决于{missing}
  without_knowing: 还不清楚{missing}，先给出一般性的回答
  number_question: 关于 {number}，你想了解什么？
  number_plain: "{number} 指的是什么？"
  number_why: 单独一个数字可能有多种含义，答案也各不相同。
  number_assumed: 假设你指的是数字 {number}
  year_assumed: 假设你指的是 {number} 年
  as_mathematics: 数学 = 数字 {number} 及其性质
  as_year: 年份 = {number} 年发生了什么
  as_symbol: 象征意义 = {number} 在文化中的寓意
  as_postal_code: 邮政编码 = 邮编为 {number} 的地方

gaps:
  fragment:
    missing: 你没说完的内容
    question: 你想问什么呢？
    plain: 主题是什么，或者后半句是什么？
    why: 你的消息好像还没说到主题就断了。
    how: 用几个词说说主题就行。
  task:
    missing: 你需要什么帮助
    question: 你想让我帮什么忙？
    plain: 是什么任务或问题？
    why: 我还不知道你在做什么。
    how: 像跟朋友聊天一样，用一两句话说说就行。
    options:
      - 写作
      - 编程
      - 学习
      - 理财或工作
      - 个人问题
  code:
    missing: 具体代码
    question: 可以把代码贴上来吗？
    plain: 能把代码复制到下一条消息里吗？
    why: 我只能看到这个对话里的内容，而你的消息里没有代码。
    how: 复制相关的函数或脚本，有报错也一起贴上。也可以在新消息中上传文件。
  query:
    missing: 查询语句
    question: 可以贴一下 SQL 查询，并说明涉及的表和列吗？
    plain: 能把查询语句复制到下一条消息里吗？
    why: 答案要看查询和表是怎么写的。
    how: 从编辑器或数据库工具里复制即可。附上表结构或几行示例数据更好。
  formula:
    missing: 公式和表格布局
    question: 可以贴一下公式，或说说每列是什么内容吗？
    plain: 单元格里是什么，表格是怎么排的？
    why: 公式怎么写取决于数据的位置。
    how: 点击单元格，复制编辑栏里的内容，再列出各列的标题。
  error:
    missing: 报错信息
    question: 报错信息是什么？方便的话请贴上报错或日志。
    plain: 你看到的原话或错误代码是什么？
    why: 报错原文通常能直接指出原因。
    how: 从窗口、终端或日志里复制文字，或输入显示的错误代码。
  text:
    missing: 原文内容
    question: 可以把文字贴上来吗？
    plain: 能把那段文字复制到下一条消息里吗？
    why: 我只能看到这个对话里的内容，而你的消息里没有那段文字。
    how: 复制那段话或文章，或在新消息中上传文件。
  message:
    missing: 消息的内容
    question: 可以把那条消息或邮件贴上来吗？
    plain: 上面具体是怎么说的？
    why: 我的建议要看它的措辞和语气。
    how: 复制原文，不想透露的姓名可以删掉。
  document:
    missing: 文件的原文
    question: 可以贴一下文件原文或相关条款吗？
    plain: 合同、信函或保单上具体是怎么写的？
    why: 答案取决于具体条款。
    how: 复制或输入关键部分，也可以在新消息中上传文件。请去掉账号。
  data:
    missing: 具体数据
    question: 可以把数据或结果贴上来吗？
    plain: 能把表格或数字复制到下一条消息里吗？
    why: 我得看到数值才能分析。
    how: 通常表头加几行数据就够了。也可以在新消息中上传 CSV 文件。
  resume:
    missing: 你的简历内容
    question: 可以把你的简历贴上来吗？
    plain: 能把简历内容复制到下一条消息里吗？
    why: 我需要看看现在是怎么写的。
    how: 复制文字或在新消息中上传文件，联系方式可以去掉。
  problem:
    missing: 题目内容
    question: 可以把完整的题目贴上来吗？
    plain: 题目的原话是什么？
    why: 看不到题目，我没法解答。
    how: 请写出题目，包括所有数字和选项；如果你试着做过，也一起发来。
  image:
    missing: 图片或文件的内容
    question: 我没看到附件。可以上传照片或文件，或者描述一下吗？
    plain: 能再发一次，或告诉我里面是什么吗？
    why: 你的消息没有带附件。
    how: 在新消息中上传附件，或用文字描述内容。
  recipe:
    missing: 具体食谱
    question: 可以贴一下食谱，包括食材和用量吗？
    plain: 要用哪些食材，各用多少？
    why: 任何调整都要以原来的用量为基础。
    how: 复制食材清单，并说明是几人份。
  list:
    missing: 清单的内容
    question: 可以把清单贴上来吗？
    plain: 需要我处理哪些项目？
    why: 我看不到清单，需要知道里面有什么。
    how: 逐项输入就行，顺序不限。
  results:
    missing: 检查项目和结果
    question: 做的是什么检查，结果如何？
    plain: 得到的数值或读数是多少？
    why: 要有名称、数值和单位才能解读结果。
    how: 照着报告或仪器逐行抄下来，带上单位和参考范围。
  word:
    missing: 具体词语
    question: 你指的是哪个词、短语或名字？
    plain: 能把它打出来吗？
    why: 你的消息里没有这个词。
    how: 按你看到或听到的写下来，最好带上整句话。
  person:
    missing: 你指的是谁
    question: 你指的是谁？
    plain: 这个人叫什么名字？
    why: 这个对话里没提到是谁。
    how: 说个名字，或者这个人因什么而出名。
  thing:
    missing: 你指的是什么
    question: 你指的是什么？
    plain: 你问的东西叫什么？
    why: 你似乎有所指，但这个对话里没提到是什么。
    how: 说出名称，或简单描述一下。
  title:
    missing: 作品名称
    question: 你指的是哪本书、哪部影视剧或哪首歌？说名字就行。
    plain: 它叫什么名字？
    why: 你似乎在说某部作品，但这个对话里没提到名字。
    how: 不知道名字的话，可以说说作者、演员或大致内容。
  event:
    missing: 你指的是哪件事
    question: 你指的是哪个事件？
    plain: 发生了什么，大概在什么时候？
    why: 符合的事件很多，这个对话里没说是哪一个。
    how: 说出名称，或者年份和地点就行。
  choices:
    missing: 你在考虑的选项
    question: 你在哪几个选项之间做选择？
    plain: 需要我比较哪些东西？
    why: 不知道有哪些选项，我没法比较。
    how: 逐个列出来，有价格或主要信息也请附上。
  listed:
    missing: 你指的是哪一个
    question: 你指的是哪一个？
    plain: 你问的是我列出的哪一个？
    why: 我提到了好几个，答案各不相同。
    how: 说出名称或它排第几就行。
  earlier:
    missing: 之前聊过的内容
    question: 我看不到之前的对话。可以把相关部分贴上来或概括一下吗？
    plain: 我们之前说了什么，或决定了什么？
    why: 每个对话都是重新开始的，所以我没有之前的内容。
    how: 在侧边栏找到之前的对话，复制关键部分。
  company:
    missing: 具体是哪家公司
    question: 是哪家公司、服务商或机构？
    plain: 它叫什么名字？
    why: 每家的规定和做法都不一样。
    how: 账单、订单、卡片或收据上有名称。
  team:
    missing: 具体队伍或项目
    question: 你指的是哪支队伍或哪项运动？
    plain: 谁在比赛，是哪个联赛？
    why: 这个对话里没提到你关注的是哪个。
    how: 说出队名，或者运动项目和赛事。
    options:
      - 足球
      - 篮球
      - 乒乓球
      - 羽毛球
      - 排球
  there:
    missing: 你指的地点
    question: 你指的是哪个地方？
    plain: 那个城市、国家或场所叫什么？
    why: 这个对话里没提到是哪里。
    how: 说出地名或最近的城镇。
  jurisdiction:
    missing: 你所在的国家或地区
    question: 你问的是哪个国家或地区？
    plain: 你想了解哪个国家、省份或城市？
    why: 各地的情况不一样。
    how: 说说你居住、工作或事情发生的地方。只说国家也可以。
  nearby:
    missing: 你的位置
    question: 你在哪里？说城市或区域就行。
    plain: 我该以哪个城市为准？
    why: 答案取决于你的位置，而我看不到。
    how: 说出你所在或最近的城市，不需要详细地址。
  destination:
    missing: 你的目的地
    question: 你要去哪里？说国家或城市就行。
    plain: 目的地是哪个国家或城市？
    why: 目的地不同，答案也不同。
    how: 说出国家或城市，以及途中停留的地方。
  route:
    missing: 你的路线
    question: 你从哪里出发，要去哪里？
    plain: 行程从哪个城市或机场开始，到哪里结束？
    why: 时间和费用取决于起点和终点。
    how: 说出两端的城市、车站或机场。
  nationality:
    missing: 你的护照和目的地
    question: 你持哪国护照？如果还没说目的地，请一并告诉我。
    plain: 你是什么国籍，想去哪个国家？
    why: 签证和入境规定取决于国籍和目的地。
    how: 以出行时用的护照为准。如果有两本，请都告诉我。
    options:
      - 中国
      - 新加坡
      - 马来西亚
      - 美国
      - 加拿大
      - 澳大利亚
  timezone:
    missing: 涉及的时区
    question: 涉及哪些时区或城市？
    plain: 每个人或每场活动分别在哪里？
    why: 同一时刻，各地的时间不同。
    how: 说出城市就行。
    options:
      - 北京时间
      - 美国东部
      - 美国西部
      - 英国
      - 欧洲中部
  os:
    missing: 你的系统
    question: 你的电脑用的是什么操作系统？
    plain: 是 Windows 电脑、Mac，还是别的？
    why: 不同系统的步骤不一样。
    how: Mac 屏幕左上角有苹果标志，Windows 底部有“开始”按钮。
    options:
      - Windows
      - macOS
      - Linux
      - ChromeOS
  device:
    missing: 你的设备
    question: 你用的是什么设备？
    plain: 是手机还是电脑，哪一种？
    why: 不同设备的步骤不一样。
    how: 看看设备上的标志，或设置里的“关于”。
    options:
      - iPhone 或 iPad
      - Android 手机
      - Windows 电脑
      - Mac
  phone:
    missing: 你的手机型号
    question: 你用的是什么手机？
    plain: 手机是什么品牌和型号？
    why: 不同手机的菜单和功能不一样。
    how: 打开“设置”查看“关于手机”；iPhone 则在“通用”里的“关于本机”。
    options:
      - iPhone
      - Samsung Galaxy
      - Google Pixel
      - 其他 Android 手机
  model:
    missing: 品牌和型号
    question: 是什么品牌和型号？
    plain: 设备是哪家生产的，型号是多少？
    why: 不同型号的按键、零件和代码不一样。
    how: 看看背面、底部或门内侧的标签，或者说明书。
  specs:
    missing: 你的硬件配置
    question: 你的硬件配置是怎样的，比如 CPU、显卡和内存？
    plain: 你用的是什么电脑或配件？
    why: 答案取决于硬件性能。
    how: Windows 上依次打开“设置”“系统”“关于”；Mac 上选择“关于本机”。说型号也可以。
  vehicle:
    missing: 你的车型
    question: 车辆是什么品牌、型号和年款？
    plain: 你的汽车或摩托车是哪一款？
    why: 不同车辆的零件、油液和操作步骤不一样。
    how: 行驶证、用户手册和车门框上的铭牌都能查到。
  app:
    missing: 你用的应用
    question: 你用的是哪个应用、程序或服务？
    plain: 这个软件或网站叫什么？
    why: 它们的菜单和功能各不相同。
    how: 名称在图标下方或窗口顶部。
    options:
      - Excel
      - Word
      - Google Docs 或 Sheets
      - WhatsApp
      - Zoom
      - Instagram
  mailapp:
    missing: 你的邮件应用
    question: 你用哪个邮件或日历应用？
    plain: 你平时在哪里看邮件？
    why: 不同应用的步骤不一样。
    how: 看看图标下方的名称或网站地址。
    options:
      - Gmail
      - Outlook
      - Apple Mail
      - Yahoo Mail
      - Thunderbird
  proglang:
    missing: 编程语言
    question: 你用的是哪种编程语言？
    plain: 代码要用什么语言写？
    why: 不同语言的代码不一样。
    how: 看文件扩展名就知道：.py 是 Python，.js 是 JavaScript，.java 是 Java，.cs 是 C#。
    options:
      - Python = 脚本、数据和后端
      - JavaScript = 浏览器和 Node.js
      - Java = 后端和 Android
      - C# = .NET 和 Unity
      - C++ = 系统和游戏
  stack:
    missing: 你用的框架或平台
    question: 你用的是哪个框架、库或平台？
    plain: 项目是用什么做的，在哪里运行？
    why: 不同技术栈的步骤和代码不一样。
    how: 看看项目的 README 或依赖列表，比如 package.json。
    options:
      - React
      - Node.js
      - Django 或 Flask
      - Spring
      - .NET
      - AWS
  database:
    missing: 你用的数据库
    question: 你用的是哪种数据库？
    plain: 你的数据存在什么系统里？
    why: 不同数据库的语法和功能不一样。
    how: 连接字符串的开头通常会写明。
    options:
      - PostgreSQL
      - MySQL
      - SQL Server
      - SQLite
      - Oracle
      - MongoDB
  game:
    missing: 具体游戏
    question: 你在玩哪款游戏？
    plain: 游戏叫什么名字？
    why: 每款游戏都有自己的规则和操作。
    how: 说出游戏名，必要时加上平台。
    options:
      - Minecraft
      - Fortnite
      - Roblox
      - Call of Duty
      - The Sims
  language:
    missing: 所需语言
    question: 你想要哪种语言？
    plain: 要用什么语言写？
    why: 你的消息里没说是哪种语言。
    how: 选择读者使用的语言，或输入其他语言。
    options:
      - 英语
      - 西班牙语
      - 法语
      - 德语
      - 中文
      - 日语
  currency:
    missing: 原币种
    question: 你要从哪种货币换算？
    plain: 这笔钱现在是什么币种？
    why: 结果取决于原来的币种。
    how: 看看价格旁的符号或三个字母的代码，或者说说是哪个国家的。
    options:
      - 美元 = USD
      - 欧元 = EUR
      - 英镑 = GBP
      - 日元 = JPY
      - 加元 = CAD
  tocurrency:
    missing: 目标币种
    question: 要换算成哪种货币？
    plain: 你想用什么币种表示这笔钱？
    why: 结果取决于你想要的币种。
    how: 说出币种，或你要在哪个国家使用。
    options:
      - 美元 = USD
      - 欧元 = EUR
      - 英镑 = GBP
      - 日元 = JPY
      - 加元 = CAD
  unit:
    missing: 所用单位
    question: 你指的是什么单位？
    plain: 这个数字是什么单位，要换成什么单位？
    why: 同一个数字，单位不同，含义差别很大。
    how: 看看数字后面的单位，比如 cm、oz 或 °F，输入即可。
    options:
      - 公制 = 如千克、厘米和摄氏度
      - 美制或英制 = 如磅、英寸和华氏度
  citation:
    missing: 引用格式
    question: 你需要哪种引用格式？
    plain: 参考文献要按什么格式写？
    why: 每种格式的顺序和标点都不一样。
    how: 作业要求或期刊投稿指南里会写明。如果是 GB/T 7714 等其他格式，直接输入即可。
    options:
      - APA = 心理学和社会科学
      - MLA = 文学和语言
      - Chicago = 历史和出版
      - Harvard = 常用于英国和澳大利亚
      - IEEE = 工程
  format:
    missing: 文件格式
    question: 你需要哪种文件格式？
    plain: 文件是什么类型，或者要什么类型？
    why: 步骤取决于格式。
    how: 看文件名的结尾就知道，比如 .pdf 或 .csv。
    options:
      - PDF
      - Word
      - Excel 或 CSV
      - JSON
      - 图片
  amount:
    missing: 金额或数量
    question: 金额或数量是多少？
    plain: 具体有多少？
    why: 我需要这个数字才能计算。
    how: 给出数字和单位。
  figures:
    missing: 具体数字
    question: 要用哪些数字来算？
    plain: 数值和单位分别是什么？
    why: 我需要实际的数字才能计算。
    how: 列出你手头的数值，并说明各自代表什么。
  loan:
    missing: 金额、利率和期限
    question: 金额、利率和期限分别是多少？
    plain: 多少钱，利率多少，多长时间？
    why: 还款额和利息由这三个数字决定。
    how: 账单或贷款方案上有，利率可能写作“年化利率”。
  income:
    missing: 你的收入
    question: 你的工资或时薪是多少，工作多少小时？
    plain: 你的税前收入是多少？
    why: 结果要根据你的收入来算。
    how: 工资条或合同上有。请说明是时薪、月薪还是年薪。
  price:
    missing: 具体价格
    question: 价格或金额是多少，是什么的费用？
    plain: 对方要价或出价多少？
    why: 没有具体数字，我没法判断或计算。
    how: 看看报价单或账单，并说明包含哪些内容。
  budget:
    missing: 你的预算
    question: 你的预算是多少？
    plain: 你大概想花多少钱？
    why: 价位不同，最佳选择差别很大。
    how: 输入金额或范围，或选最接近的一项。
    options:
      - 越便宜越好
      - 中等价位
      - 要最好的，不限价格
  measurements:
    missing: 具体尺寸
    question: 尺寸是多少？
    plain: 长、宽、高各是多少？
    why: 结果要根据尺寸来算。
    how: 量一下长和宽，需要的话再量高度，并注明单位。
  grades:
    missing: 你的成绩
    question: 你的各项成绩是多少，权重各占多少？
    plain: 你得了多少分，每项占多大比例？
    why: 结果取决于每项成绩及其权重或学分。
    how: 成绩可在教务系统里查，权重见课程大纲。
  date:
    missing: 具体日期
    question: 你指的是哪个日期或时间段？
    plain: 是什么时候，或者持续多久？
    why: 答案取决于具体时间。
    how: 给出日期、年份或天数。
  schedule:
    missing: 各人的空闲时间
    question: 日程是怎样的，谁什么时候有空？
    plain: 哪些日子和时段有空？
    why: 不知道时间，我没法安排。
    how: 列出每个人或每项活动的日期和时段。
  age:
    missing: 具体年龄
    question: 这个人多大了？
    plain: 年龄或出生年份是多少？
    why: 年龄不同，答案也不同。
    how: 说几岁就行，婴儿请说月龄。
    options:
      - 2 岁以下
      - 2 至 12 岁
      - 13 至 17 岁
      - 18 至 64 岁
      - 65 岁及以上
  child:
    missing: 孩子的年龄和体重
    question: 孩子多大了，体重多少？
    plain: 孩子的年龄和体重分别是多少？
    why: 对孩子是否安全，取决于年龄和体重。
    how: 尽量称一下：抱着孩子称重，再减去你自己的体重，并注明是公斤还是斤。不要靠估计体重来定药量，药师可以按年龄给你建议。
  body:
    missing: 你的身高、体重和年龄
    question: 你的身高、体重、年龄和性别是什么？
    plain: 你多高，多重？
    why: 结果要根据这些数字来算。
    how: 单位不限，注明即可。如果与饮食或运动有关，也请说说你的活动量。
  medicine:
    missing: 具体药物
    question: 是哪种药？
    plain: 这种药或补充剂叫什么？
    why: 每种药的剂量、副作用和相互作用都不同。
    how: 药盒或药房标签上有名称和规格。
    options:
      - 对乙酰氨基酚（扑热息痛）
      - 布洛芬
      - 阿司匹林
      - 抗组胺药
      - 抗生素
  symptoms:
    missing: 具体症状
    question: 有什么症状，持续多久了？
    plain: 哪里不舒服，从什么时候开始的？
    why: 该怎么做取决于症状。
    how: 说说部位、严重程度和开始时间。如果突然发作或情况严重，请拨打急救电话。
  condition:
    missing: 具体病情
    question: 是什么疾病、损伤或手术？
    plain: 诊断结果是什么？
    why: 不同情况的建议和恢复过程不一样。
    how: 病历或诊断报告上有名称，用你自己的话描述也可以。
  pet:
    missing: 宠物的种类
    question: 你养的是什么宠物？
    plain: 它是哪种动物？
    why: 适合一种动物的东西可能会伤害另一种。
    how: 说出种类，知道品种的话也请告诉我。
    options:
      - 狗
      - 猫
      - 兔子
      - 鸟
      - 鱼
      - 爬行动物
  petsize:
    missing: 宠物的体型和年龄
    question: 你的宠物是什么品种，多重，多大了？
    plain: 它的体型和年龄是怎样的？
    why: 安全用量取决于动物的体型和年龄。
    how: 最近的就诊记录上有体重。也可以抱着它称重，再减去你自己的体重。
    options:
      - 5 公斤以下
      - 5 至 10 公斤
      - 10 至 25 公斤
      - 25 公斤以上
  plant:
    missing: 植物的种类
    question: 是什么植物？
    plain: 你种的是哪种花草或树？
    why: 每种植物的养护方法都不同。
    how: 看看盆里有没有标签，或描述一下叶子和花。
    options:
      - 室内绿植
      - 多肉或仙人掌
      - 兰花
      - 番茄
      - 月季或玫瑰
      - 草坪
  food:
    missing: 具体食物
    question: 是什么食物或菜？
    plain: 你在做什么或吃什么？
    why: 不同食物的时间、温度和保存方法不一样。
    how: 说出菜名或部位，知道重量的话也请附上。
    options:
      - 鸡肉
      - 牛肉
      - 猪肉
      - 鱼
      - 米饭或面条
      - 蛋糕或面包
  ingredient:
    missing: 要替换的食材
    question: 你要替换哪种食材，用在什么菜里？
    plain: 你缺了什么？
    why: 用什么替代，要看原本是什么。
    how: 说出食材和要做的菜。
    options:
      - 鸡蛋
      - 黄油
      - 牛奶或奶油
      - 面粉
      - 糖
  pantry:
    missing: 你手头有什么
    question: 你手头有哪些食材或材料？
    plain: 你的冰箱或橱柜里有什么？
    why: 知道你有什么，我才能给建议。
    how: 列出主要的就行，油盐等基本调料我默认你有。
  diet:
    missing: 过敏或饮食限制
    question: 需要注意哪种过敏或饮食限制？
    plain: 哪些食物不能用？
    why: 什么能吃，取决于需要避开什么。
    how: 选一项，或输入所有适用的。
    options:
      - 坚果
      - 麸质
      - 乳制品
      - 素食
      - 纯素
  surface:
    missing: 具体材质
    question: 是什么材质、面料或表面？
    plain: 它是用什么做的？
    why: 对一种材质有效的方法可能会损坏另一种。
    how: 衣物可以看洗涤标签，其他东西请描述外观和手感。
    options:
      - 织物或地毯
      - 木材
      - 金属
      - 石材或瓷砖
      - 塑料或玻璃
  item:
    missing: 具体物品
    question: 是什么物品或产品？
    plain: 是什么东西，知道品牌吗？
    why: 答案取决于它是什么。
    how: 说出名称，或照着包装、商品页面抄下来。
  fault:
    missing: 具体故障
    question: 是什么东西出了什么问题？
    plain: 你尝试的时候会发生什么？
    why: 问题不同，原因也不同。
    how: 说说你做了什么、预期怎样、实际怎样，以及有什么提示或异响。
  job:
    missing: 具体职位
    question: 是什么工作或职位，在哪家公司？
    plain: 职位名称是什么？
    why: 好的回答要贴合职位。
    how: 给出职位名称，或贴上招聘信息。
    options:
      - 软件和 IT
      - 医疗
      - 教育
      - 销售或市场营销
      - 零售或酒店餐饮
      - 文职和行政
  background:
    missing: 你的经历
    question: 你有怎样的背景、经验和主要技能？
    plain: 你在工作或学习上做过些什么？
    why: 这需要以你自己的经历为基础。
    how: 说说最近的职位和一两项成果，或贴上简历。
  topic:
    missing: 具体主题
    question: 要围绕什么主题？
    plain: 题目是什么？
    why: 不知道主题，我没法开始。
    how: 几个词就行，或贴上你收到的要求。
  recipient:
    missing: 对象是谁
    question: 是给谁的，对方喜欢什么？
    plain: 对方是谁，多大年纪？
    why: 最佳选择因人而异。
    how: 选一项，或说说对方的年龄和兴趣。
    options:
      - 伴侣
      - 父母
      - 朋友
      - 孩子
      - 同事
  about:
    missing: 这个人的情况
    question: 这个人是谁，要写进哪些细节或回忆？
    plain: 对方叫什么，你想让大家了解些什么？
    why: 有真实的细节才能打动人。
    how: 说说对方的名字、你们的关系，再讲一两件事。
  content:
    missing: 要表达的内容
    question: 要写什么内容，写给谁？
    plain: 重点是什么，谁会看？
    why: 知道重点和读者，我才能写得合适。
    how: 大致说说要点，措辞交给我。
  situation:
    missing: 事情的经过
    question: 发生了什么？用几句话跟我说说吧。
    plain: 是什么情况，涉及哪些人？
    why: 任何建议都要看具体情况。
    how: 说说谁在什么时候做了什么，以及你希望的结果。
  business:
    missing: 你的业务
    question: 你的业务或产品是做什么的？
    plain: 你卖什么，卖给谁？
    why: 回答要贴合你的业务类型。
    how: 用一句话说说你提供什么、客户是谁就行。
    options:
      - 商店
      - 咖啡馆或餐厅
      - 手艺或本地服务
      - 软件
      - 自由职业
  exam:
    missing: 具体考试或科目
    question: 是哪项考试、哪门课程或科目？
    plain: 你在学什么，到什么阶段了？
    why: 它们的内容和评分方式各不相同。
    how: 课程大纲或报名信息上有名称。
    options:
      - 中小学考试
      - 大学课程
      - 高考或考研
      - 雅思或托福
      - 驾照考试
  use:
    missing: 具体用途
    question: 你打算用它做什么？
    plain: 你的主要目标是什么？
    why: 最佳选择取决于用途。
    how: 说出你最看重的一两点，有预算也请告诉我。
    options:
      - 工作或学习
      - 玩游戏
      - 照片和视频
      - 旅行
      - 日常使用
  account:
    missing: 账户类型
    question: 是哪类账户或投资？
    plain: 这个账户或基金叫什么？
    why: 不同类型的规则、费用和税不一样。
    how: 对账单顶部或金融机构的应用里有名称。
    options:
      - 银行或储蓄账户
      - 退休金或养老金
      - 股票或基金
      - 信用卡
  insurance:
    missing: 具体保单
    question: 是哪类保险，哪个方案？
    plain: 这份保单保什么？
    why: 每份保单的保障和理赔都不同。
    how: 保险卡或保单首页上有名称。
    options:
      - 医疗险
      - 车险
      - 家财或租房险
      - 旅行险
      - 寿险
  form:
    missing: 具体表格或许可
    question: 是哪种表格、签证或许可，哪个国家的？
    plain: 你在申请什么？
    why: 每种申请都有自己的规定。
    how: 表格或信函顶部有名称或编号。
    options:
      - 旅游签证
      - 工作签证
      - 学生签证
      - 护照
      - 纳税申报
      - 施工许可证
  activity:
    missing: 具体活动
    question: 是哪项活动、运动或哪种乐器？
    plain: 你在练什么，或为什么做训练？
    why: 项目不同，建议也不同。
    how: 说出名称，以及你练了多久。
    options:
      - 跑步
      - 力量训练
      - 骑行
      - 游泳
      - 吉他
      - 钢琴
  other:
    missing: 更多细节
    question: 具体是关于什么的？
    plain: 你想问的具体是哪一样？
    why: 答案取决于你的消息里没提到的信息。
    how: 说说涉及的事物、地点或数字。
