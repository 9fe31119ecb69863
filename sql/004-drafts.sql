-- Campaign files in preparation. A draft has the id of the campaign that it becomes, or came from.
create table drafts (
  id text primary key,
  version bigint generated always as identity,
  ruleset text not null,
  name text not null,
  created_wall_ms bigint not null,
  changed_wall_ms bigint not null,
  file text not null
);

-- No version is used twice, even by a cluster that is rebuilt while an editor stays open.
select setval(pg_get_serial_sequence('drafts', 'version'), extract(epoch from now())::bigint * 1000);
