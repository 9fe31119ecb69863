// A page that imports this offers Russian. The history's words are in ru-history.ts.
import { t as entry } from "../entry/words";
import { offerLanguage } from "../i18n";
import { t as refusals } from "../refusals";
import { t as connection } from "../ui/connection";
import { t as outbox } from "../ui/outbox-tray";
import { t as form } from "../ui/schema-form";
import { common } from "../ui/words";
import "./ru.css";

offerLanguage("ru", "Русский");

common.learn("ru", {
  cancel: "Отмена",
  close: "Закрыть",
  confirm: "Подтвердить",
  loading: "Загрузка…",
  less: "Меньше",
  more: "Больше",
  language: "Язык",
  theme: "Тема",
  dark: "Тёмная",
  light: "Светлая",
  rule: "Правило\u00a0{rule}",
});

connection.learn("ru", {
  connecting: "Подключение…",
  lost: "Связь потеряна",
  lostMore: "Данные на экране устарели. Связь восстановится сама: не обновляйте страницу.",
  notStoring: "Сервер не может сохранять записи",
  notStoringMore: "Пока они ждут на этом устройстве.",
  refused: "Нет доступа",
  wrongKey: "Для этой страницы нужен другой ключ. Отсканируйте карточку или введите её код.",
  kept: "На этом устройстве ждут отправки записи: {n}. Они уйдут, когда вы откроете здесь свою новую карточку.",
  join: "Ввести код",
});

outbox.learn("ru", {
  title: "Исходящие",
  waiting: "Ждут отправки: {n}",
  refused: "Отклонено: {n}",
  late: "Дошло с опозданием: {n}",
  arrived: "Не удалось отозвать: {n}",
  fragile: "Не закрывайте страницу: этот браузер не может сохранить то, что ждёт отправки.",
  arrivedState: "Дошло раньше, чем было отозвано, и принято.",
  waitingState: "Отправится само. Если отзываете, проверьте, не дошло ли уже.",
  lateState: "Принято, но позже, чем было введено.",
  heldState: "Не отправлено: запись рассчитывала на предыдущую, а та отклонена или отозвана.",
  release: "Всё равно отправить",
  withdraw: "Отозвать",
  dismiss: "Понятно",
  backdate: "Записать на {time}",
  reason: "Введено в {time}, когда не было связи",
});

form.learn("ru", {
  yes: "Да",
  no: "Нет",
  add: "Добавить",
  remove: "Убрать",
});

refusals.learn("ru", {
  offline: "Сервер недоступен.",
  invalid: "В этой записи есть ошибка.",
  unauthorized: "Этот ключ здесь не действует или был отозван.",
  forbidden: "С этим ключом так сделать нельзя.",
  not_found: "На сервере нет такой кампании или страницы.",
  key_reused: "Эта форма уже отправлена с другими значениями.",
  already_here: "Эта кампания уже есть на сервере.",
  too_large: "Слишком много данных для отправки.",
  too_fast: "Слишком много запросов. Подождите немного.",
  unavailable: "Сервер сейчас ничего не может сохранить.",
  stale: "Пока это вводили, игра ушла вперёд.",
  finished: "Кампания окончена.",
  not_finished: "Кампания ещё не окончена.",
  already_void: "Эта запись уже отменена.",
  indelible: "Исправление не может добавить, изменить или убрать бросок кубиков.",
  unsound: "Из-за ошибки в vega кампания стала бы противоречивой. Ничего не изменено.",
  history_conflict: "Более поздние записи нарушили бы правила.",
});

entry.learn("ru", {
  unchecked: "Сервер сейчас не может это проверить. Запись подождёт в исходящих.",
  again: "Такая запись уже ждёт в исходящих. Эта будет второй.",
  queue: "В исходящие",
  sending: "Отправка…",
  lookAgain: "Посмотреть заново",
});
