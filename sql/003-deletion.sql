-- Campaigns that the organiser has deleted. To a server, one that is missing and not here is a sign
-- of damage, and it keeps the files that would repair that.
create table deleted (
  campaign bigint primary key
);

drop trigger only_grows on journal;

create trigger only_grows before update or truncate on journal
  for each statement execute function refuse_change();

create function refuse_loss() returns trigger language plpgsql as $$
begin
  if exists (select from lost where campaign not in (select campaign from vega.deleted)) then
    raise exception 'the journal only grows: send a correction instead';
  end if;
  return null;
end $$;

create trigger goes_whole after delete on journal referencing old table as lost
  for each statement execute function refuse_loss();
