create table campaigns (
  number bigint generated always as identity primary key, -- also names its advisory lock
  id text not null unique,
  bots boolean not null,
  created_wall_ms bigint not null,
  put_away boolean not null default false,
  keys_version bigint not null default 1,
  -- The writer's heartbeat: when it last ran the clock, and the journal's last row by then.
  seen_wall_ms bigint not null,
  seen_seq bigint not null
);

-- `campaign` is no foreign key, which would cost a query for every row.
create table journal (
  campaign bigint not null,
  seq bigint not null,
  at_ms bigint not null,
  wall_ms bigint not null,
  role text not null,
  sender text,
  idempotency_key text collate "C",
  command bytea not null,
  dice bytea not null,
  events bytea not null,
  revisions bytea not null,
  patch bytea not null,
  hash bytea not null,
  primary key (campaign, seq),
  unique (idempotency_key, campaign)
);

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'the journal only grows: send a correction instead';
end $$;

create trigger only_grows before update or delete or truncate on journal
  for each statement execute function refuse_change();

-- Only a cache: any row may be deleted.
create table snapshots (
  campaign bigint primary key references campaigns,
  seq bigint not null,
  format bigint not null,
  state bytea not null
);

create table cards (
  id text not null,
  campaign bigint not null references campaigns,
  place bigint generated always as identity,
  role text not null,
  holder text not null,
  issued_wall_ms bigint not null,
  revoked boolean not null,
  code_hash bytea not null,
  primary key (campaign, id)
);

create table keys (
  campaign bigint not null,
  card text not null,
  place bigint generated always as identity,
  hash bytea not null,
  primary key (campaign, card, place),
  foreign key (campaign, card) references cards
);

create table organiser (
  single boolean primary key default true check (single),
  key_hash bytea not null
);

-- Commands on their way from a follower to the writer, and the answers on their way back. The
-- follower keeps each one until it is answered, so a crash may empty this table.
create unlogged table relay (
  campaign bigint not null,
  origin bigint not null,
  ticket bigint not null,
  expires timestamptz not null,
  request bytea not null,
  answer bytea,
  primary key (campaign, origin, ticket)
);
