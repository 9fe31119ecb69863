-- What every campaign's cards carry: the server's address in the hall, and the wifi.
create table venue (
  name text primary key,
  value text not null
);
