import { options } from "../core/options";

/** The table's own texts, in English and Russian. */
const TEXTS = {
  table: ["Practice table", "Учебный стол"],
  chat: ["Chat", "Чат"],
  combat: ["Combat", "Бой"],
  scenes: ["Scenes", "Сцены"],
  actors: ["Actors", "Актёры"],
  items: ["Items", "Предметы"],
  journal: ["Journal", "Журнал"],
  compendium: ["Compendia", "Библиотеки"],
  settings: ["Settings", "Настройки"],
  language: ["Language", "Язык"],
  theme: ["Switch theme", "Сменить тему"],
  version: ["Foundry version to imitate", "Имитируемая версия Foundry"],
  join: ["Join as player", "Войти игроком"],
  reset: ["Reset world", "Сбросить мир"],
  resetQuestion: [
    "Delete every scene, actor and message in this world?",
    "Удалить все сцены, актёров и сообщения этого мира?",
  ],
  help: ["Mouse and keys", "Мышь и клавиши"],
  close: ["Close", "Закрыть"],
  yes: ["Yes", "Да"],
  no: ["No", "Нет"],
  create: ["Create", "Создать"],
  delete: ["Delete", "Удалить"],
  deleteQuestion: ["Delete “{name}”? This cannot be undone.", "Удалить «{name}»? Это нельзя отменить."],
  activate: ["Show to everyone", "Показать всем"],
  import: ["Import into the world", "Импортировать в мир"],
  name: ["Name", "Название"],
  type: ["Type", "Тип"],
  filter: ["Filter by name", "Поиск по названию"],
  empty: ["Nothing here yet.", "Здесь пока пусто."],
  noScene: ["No scene is open.", "Сцена не открыта."],
  say: ["Write a message", "Написать сообщение"],
  clearChat: ["Clear chat", "Очистить чат"],
  clearQuestion: ["Delete all chat messages?", "Удалить все сообщения чата?"],
  round: ["Round {round}", "Раунд {round}"],
  start: ["Begin", "Начать"],
  next: ["Next turn", "Следующий ход"],
  previous: ["Previous turn", "Предыдущий ход"],
  select: ["Select tokens", "Выбор токенов"],
  target: ["Target", "Выбрать целью"],
  hide: ["Hide from players", "Скрыть от игроков"],
  fit: ["Show the whole scene", "Показать всю сцену"],
  gmOnly: ["Only a gamemaster can place tokens.", "Размещать токены может только ведущий."],
  failed: [
    "The table could not start. Run “npm run build” and reload.",
    "Стол не запустился. Выполните «npm run build» и обновите страницу.",
  ],
  about: [
    "This table stands in for Foundry VTT, so that you can try the system. The world is kept in this browser.",
    "Этот стол заменяет Foundry VTT, чтобы вы могли попробовать систему. Мир хранится в этом браузере.",
  ],
  helpRows: [
    "Click|Select a token; Shift adds\nDrag|Move tokens, or select with a box\nCtrl+click, F|Add a waypoint while dragging\nEsc|Cancel the drag\nT|Target the token under the pointer\nRight-click|Token menu\nDouble-click|Open the sheet\nShift+wheel|Turn; Ctrl+wheel turns finely\nRight-drag, wheel|Pan and zoom\nArrows|Move one space\nCtrl+Z|Undo a move\nCtrl+C, Ctrl+V, Del|Copy, paste, remove (GM)",
    "Щелчок|Выбрать токен; с Shift — добавить\nПеретаскивание|Двигать токены или выделять рамкой\nCtrl+щелчок, F|Добавить точку пути при переносе\nEsc|Отменить перенос\nT|Выбрать целью токен под указателем\nПравый щелчок|Меню токена\nДвойной щелчок|Открыть лист\nShift+колесо|Поворот; с Ctrl — точный\nПравая кнопка, колесо|Сдвиг и масштаб карты\nСтрелки|Шаг на одну клетку\nCtrl+Z|Отменить перемещение\nCtrl+C, Ctrl+V, Del|Копировать, вставить, убрать (ведущий)",
  ],
} satisfies Record<string, [string, string]>;

export type TextKey = keyof typeof TEXTS;
export const t = (key: TextKey): string => TEXTS[key][options.lang === "ru" ? 1 : 0];
