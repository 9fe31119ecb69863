#include "orders.h"

// In a pattern, $a is the army, $h the zone where it stands, $b another army, $z a zone, $n a
// neighbour of $h, $l an alliance, $A and $D the sides on $h, $f a zone with a battle, $i a small
// number and $v a score.
static const char *const orders[] = {
    "{'type':'move','army':'$a','to':'$z'}",
    "{'type':'move','army':'$a','to':'$n','take':false}",
    "{'type':'move','army':'$a','to':'space','end_turn':true}",
    "{'type':'take','army':'$a','px':$i}",
    "{'type':'give','army':'$a','to':'$b','px':$i}",
    "{'type':'ship','army':'$a','to':'$b','px':$i}",
    "{'type':'ship','army':'$a','zone':'$z','px':$i}",
    "{'type':'end_turn','army':'$a'}",
    "{'type':'plan','army':'$a','to':'$z'}",
    "{'type':'plan','army':'$a','to':'stay'}",
    "{'type':'unplan','army':'$a'}",
    "{'type':'retreat','army':'$a','to':'$n'}",
    "{'type':'extract','army':'$a'}",
    "{'type':'comms','army':'$a','use':'jam_reserve'}",
    "{'type':'submit','army':'$a','zone':'$h','vp':{'$A':$v,'$D':$v}}",
    "{'type':'submit','army':'$a','zone':'$h','vp':{'$A':$v,'$D':$v},'recovered':{'$b':$i}}",
    "{'type':'agree','army':'$a','zone':'$h'}",
    "{'type':'agree','army':'$a','zone':'$z','vp':{'$l':$v}}",
    "{'type':'dispute','army':'$a','zone':'$h'}",
    "{'type':'submit','army':'$a','zone':'$h','concedes':'$A','scored':$v}",
    "{'type':'submit','army':'$a','zone':'$h','weights':{'$a':$i}}",
    "{'type':'ready','army':'$a'}",
    "{'type':'ask','army':'$a','for':'game','opponent':'$b'}",
    "{'type':'ask','army':'$a','for':'break'}",
    "{'type':'offer','army':'$a','zone':'$f','points':$i}",
    "{'type':'offer','army':'$a','zone':'$h','points':1$v}",
    "{'type':'call','army':'$a'}",
    "{'type':'reveal','army':'$a','to':'alliance'}",
    "{'type':'give','army':'$b','to':'$a','px':$i}",
};

static const char *const rulings[] = {
    "{'type':'round'}",
    "{'type':'advance','seconds':$v}",
    "{'type':'move','army':'$a','to':'$z','out_of_turn':true}",
    "{'type':'move','army':'$b','to':'$h','out_of_turn':true}",
    "{'type':'ship','army':'$a','to':'$b','px':1,'roll':1,'out_of_turn':true}",
    "{'type':'reinforce','army':'$b','zone':'$h','points':$i}",
    "{'type':'recall','army':'$a'}",
    "{'type':'begin','zone':'$h'}",
    "{'type':'begin','zone':'$h','spectators':['$a']}",
    "{'type':'result','zone':'$h','vp':{'$A':$v,'$D':$v}}",
    "{'type':'result','zone':'$h','vp':{'$A':$v,'$D':$v},'recovered':{'$a':$i}}",
    "{'type':'result','zone':'$h','vp':{'$A':$v,'$D':$v},'shares':{'$a':$i}}",
    "{'type':'result','zone':'$h','vp':{'$A':$v,'$D':$v},'recovered_from':'$A'}",
    "{'type':'concede','zone':'$h','alliance':'$l','retreats':{'$a':'$n'}}",
    "{'type':'adjust','army':'$a','by':$i,'reason':'x'}",
    "{'type':'adjust','zone':'$z','by':-$i,'reason':'x'}",
    "{'type':'place','army':'$a','to':'$z','reason':'x'}",
    "{'type':'place','army':'$b','to':'$h','reason':'x'}",
    "{'type':'set_zone','zone':'$z','owner':'$l','next_in_s':$i,'reason':'x'}",
    "{'type':'set_zone','zone':'$z','unclaim':true,'yield':$i,'reason':'x'}",
    "{'type':'set_zone','zone':'$h','adjacent':['$z'],'reason':'x'}",
    "{'type':'set_zone','zone':'$n','closed':true,'reason':'x'}",
    "{'type':'set_zone','zone':'$z','closed':false,'features':['ct','weather'],'reason':'x'}",
    "{'type':'objective','zone':'$h','title':'x','pp':$i,'at_ms':$i$v000}",
    "{'type':'message','alliance':'$l','text':'x'}",
    "{'type':'set_army','army':'$a','name':'Army $v','points':$v,'reason':'x'}",
    "{'type':'cancel_battle','zone':'$h','reason':'x'}",
    "{'type':'enlist','army':'late$v','name':'Late','commander':'','alliance':'$l','points':1}",
    "{'type':'retire','army':'$a'}",
    "{'type':'away','army':'$a'}",
    "{'type':'back','army':'$a'}",
    "{'type':'back','army':'$b'}",
    "{'type':'set_army','army':'$a','alliance':'$l','reason':'x'}",
    "{'type':'pair','attacker':'$a','defender':'$b','zone':'$z'}",
    "{'type':'settings','truce':true,'reason':'x'}",
    "{'type':'settings','truce':false,'round_every_s':$v,'sheets_close':true,'reason':'x'}",
    "{'type':'settings','turn_s':$v,'period_s':$i00,'reason':'x'}",
};

typedef struct {
  Arena *arena;
  const Value *view;
  const char *army, *about;
  Dice dice;
} Draw;

const char *any_key(const Value *map, Dice dice) {
  return map->members[dice_below(dice, map->count)].key;
}

static const char *favoured(const Draw *draw, const char *list) {
  const Value *all = get(draw->view, list);
  bool takes = draw->about && get(all, draw->about) && dice_below(draw->dice, 2);
  return takes ? draw->about : any_key(all, draw->dice);
}

static const char *blank(const Draw *draw, char letter) {
  const char *here = get_text(get(get(draw->view, "armies"), draw->army), "at");
  const Value *battle = get(get(draw->view, "battles"), here);
  const Value *neighbours = get(get(get(draw->view, "zones"), here), "adjacent");
  const Value *neighbour = value_at(neighbours, dice_below(draw->dice, value_count(neighbours)));
  switch (letter) {
  case 'a': return draw->army;
  case 'h': return here;
  case 'b': return favoured(draw, "armies");
  case 'n': return neighbour ? neighbour->text : favoured(draw, "zones");
  case 'z': return favoured(draw, "zones");
  case 'f': return favoured(draw, value_count(get(draw->view, "battles")) ? "battles" : "zones");
  case 'l': return favoured(draw, "alliances");
  case 'A': return battle ? get_text(battle, "attacker") : "red";
  case 'D': return battle ? get_text(battle, "defender") : "blue";
  case 'i': return arena_format(draw->arena, "%u", 1 + dice_below(draw->dice, 6));
  default: return arena_format(draw->arena, "%u", 150 * dice_below(draw->dice, 12));
  }
}

static Value *fill_in(const Draw *draw, const char *pattern) {
  const char *text = "";
  for (const char *mark; (mark = strchr(pattern, '$')); pattern = mark + 2)
    text = arena_format(draw->arena, "%s%.*s%s", text, (int)(mark - pattern), pattern,
                        blank(draw, mark[1]));
  return quoted(draw->arena, "%s%s", text, pattern);
}

Value *any_order(Arena *arena, const Value *view, const char *army, const char *about, Dice dice) {
  return fill_in(&(Draw){arena, view, army, about, dice},
                 orders[dice_below(dice, COUNT_OF(orders))]);
}

Value *any_ruling(Arena *arena, const Value *view, Dice dice) {
  const char *turn = get_text(get(view, "round"), "turn");
  const char *army = turn && dice_below(dice, 3) == 0 ? turn : any_key(get(view, "armies"), dice);
  const Value *battles = get(view, "battles");
  if (value_count(battles) && dice_below(dice, 3) == 0)
    army = any_key(get(get(battles, any_key(battles, dice)), "armies"), dice);
  if (dice_below(dice, 3) == 0) return any_order(arena, view, army, NULL, dice);
  return fill_in(&(Draw){arena, view, army, NULL, dice},
                 rulings[dice_below(dice, COUNT_OF(rulings))]);
}
