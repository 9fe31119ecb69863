// Declared shapes as JSON Schema.
#include "vega/field.h"
#include "vega/text.h"

static Value *schema_of(Arena *arena, const Field *field);

static void put_bounds(Value *schema, const char *type, const char *low, const char *high,
                       const Field *field) {
  put_text(schema, "type", type);
  put_int(schema, low, field->min);
  put_int(schema, high, field->max);
}

static void put_choices(Value *schema, const char *key, const char *const *choices) {
  if (!choices) return;
  Value *list = put_list(schema, key);
  for (; *choices; choices++) push_text(list, *choices);
}

static void put_id(Value *schema, const Field *field) {
  put_bounds(schema, "string", "minLength", "maxLength", &(Field){.min = 1, .max = ID_LENGTH});
  put_text(schema, "x-of", field->of);
  put_choices(schema, "x-choices", field->choices);
}

static void put_record(Value *schema, const Field *fields) {
  put_text(schema, "type", "object");
  if (!fields) return;
  Value *properties = put_map(schema, "properties"), *required = put_list(schema, "required");
  for (const Field *field = fields; field->name; field++) {
    put(properties, field->name, schema_of(schema->arena, field));
    if (!field->optional) push_text(required, field->name);
  }
  put_bool(schema, "additionalProperties", false);
}

static void push_words(Value *list, const char *words) {
  for (size_t size; words && (size = strcspn(words, " ")); words += size + (words[size] == ' '))
    push_text(list, arena_slice(list->arena, words, size));
}

static void put_forms(Value *schema, const Field *order) {
  const Field *kinds = order->fields;
  Value *forms = put_list(schema, "oneOf");
  for (int kind = 0; kinds->choices[kind]; kind++) {
    OrderForm form = order->form(kind);
    Value *one = push_map(forms);
    put_text(put_map(put_map(one, "properties"), kinds->name), "const", form.name);
    push_words(put_list(one, "required"), form.needs);
    Value *names = put_list(put_map(one, "propertyNames"), "enum");
    push_text(names, kinds->name);
    push_words(names, form.needs);
    push_words(names, form.may_have);
  }
}

static Value *schema_of(Arena *arena, const Field *field) {
  Value *schema = value_map(arena);
  put_text(schema, "description", field->summary);
  put_flag(schema, "x-referee-only", field->referee_only);
  put_flag(schema, "deprecated", field->deprecated);
  switch (field->type) {
  case FIELD_BOOL: put_text(schema, "type", "boolean"); break;
  case FIELD_INT: put_bounds(schema, "integer", "minimum", "maximum", field); break;
  case FIELD_REAL: put_bounds(schema, "number", "minimum", "exclusiveMaximum", field); break;
  case FIELD_TEXT: put_bounds(schema, "string", "minLength", "maxLength", field); break;
  case FIELD_ID: put_id(schema, field); break;
  case FIELD_RECORD: put_record(schema, field->fields); break;
  case FIELD_CHOICE:
    put_text(schema, "type", "string");
    put_choices(schema, "enum", field->choices);
    break;
  case FIELD_INSTANT:
    put_text(schema, "type", "string");
    put_text(schema, "pattern",
             "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d(:\\d\\d)?(Z|[+-]\\d\\d:?\\d\\d)$");
    put_flag(schema, "x-instant", true);
    break;
  case FIELD_COLOUR:
    put_bounds(schema, "string", "minLength", "maxLength",
               &(Field){.min = COLOUR_LENGTH, .max = COLOUR_LENGTH});
    put_text(schema, "pattern", "^#[0-9a-fA-F]{6}$");
    break;
  case FIELD_LIST:
    put_bounds(schema, "array", "minItems", "maxItems", field);
    put(schema, "items", schema_of(arena, field->item));
    break;
  case FIELD_MAP:
    put_bounds(schema, "object", "minProperties", "maxProperties", field);
    put_id(put_map(schema, "propertyNames"), field);
    put(schema, "additionalProperties", schema_of(arena, field->item));
    break;
  }
  if (field->form) put_forms(schema, field);
  return schema;
}

Value *fields_schema(Arena *arena, const Field *fields) {
  static const Field none[] = {{0}};
  return schema_of(arena, &(Field){.type = FIELD_RECORD, .fields = fields ? fields : none});
}
