// The form of the orders in a sealed list.
#include "sealed.h"
#include "vega/text.h"

static bool has_word(const char *words, const char *word) {
  size_t length = strlen(word);
  for (const char *at = words; at && (at = strstr(at, word)); at += length)
    if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length])) return true;
  return false;
}

bool order_needs(OrderForm form, const char *field) {
  return has_word(form.needs, field);
}

const char *order_place(Arena *arena, int index, const char *field) {
  return arena_format(arena, "orders[%d]%s%s", index, field ? "." : "", field ? field : "");
}

void order_check_form(const Field *fields, OrderForm form, const Value *orders, int index,
                      Value *faults) {
  for (const Field *field = fields + 1; field->name; field++) {
    bool needed = order_needs(form, field->name), given = get(value_at(orders, index), field->name);
    if (needed && !given)
      fault_add(faults, order_place(faults->arena, index, field->name), "missing",
                "It is missing: %s needs it.", form.name);
    if (given && !needed && !has_word(form.may_have, field->name))
      fault_add(faults, order_place(faults->arena, index, field->name), "unknown_field",
                "There is no such field in %s.", form.name);
  }
}

void orders_check_fields(const Field *order, int most, const Value *orders, Lookup lookup,
                         Value *faults) {
  const Field fields[] = {{"orders", FIELD_LIST, .max = most, .item = order}, {0}};
  Value *record = value_map(faults->arena);
  put(record, "orders", (Value *)orders);
  fields_check(fields, record, "", lookup, faults);
}

bool order_refuse(Step *step, int index, const char *field, const char *code, const char *why) {
  Problem *problem = step->problem;
  refuse(step, code, "Order %d: %s", index + 1, why);
  text_set(problem->field, sizeof problem->field, order_place(step->arena, index, field));
  problem->more = value_map(step->arena);
  put_int(problem->more, "order", index);
  return false;
}
