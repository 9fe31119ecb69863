-- Where a card's holder wants to be told. One who has stopped keeps a row with no address, which
-- still counts their greetings.
create table subscriptions (
  number bigint generated always as identity primary key,
  campaign bigint not null,
  card text not null,
  way text not null,
  address text,
  language text not null,
  topics bigint not null,
  code text, -- until an e-mail address has answered with it
  greetings_full_ms bigint not null default 0, -- a token bucket: when it is full again
  seq bigint not null, -- the row of the journal by which its notices were last drawn up
  due_wall_ms bigint not null default 0, -- nothing is sent before: a courier has it, or must wait
  attempts bigint not null default 0,
  failure text,
  unique (campaign, card, way),
  foreign key (campaign, card) references cards on delete cascade
);

-- The latest occasion of each subject, such as report 3. Only a later one is told after it.
create table notices (
  number bigint generated always as identity primary key,
  subscription bigint not null references subscriptions on delete cascade,
  subject text not null,
  occasion bigint not null,
  recurs boolean not null, -- it is forgotten when it lapses, and so is told if it comes again
  stands boolean not null default true,
  sent boolean not null,
  body bytea not null,
  unique (subscription, subject)
);

create index unsent on notices (subscription) where stands and not sent;

create function end_subscriptions() returns trigger language plpgsql as $$
begin
  delete from vega.subscriptions where campaign = new.campaign and card = new.id;
  return null;
end $$;

create trigger goes_with_card after update of revoked on cards
  for each row when (new.revoked) execute function end_subscriptions();
