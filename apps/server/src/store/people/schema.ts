/** A migration of both databases, which is never to be changed. Every secret is stored as its hash. */
export const PEOPLE_TABLES = `
  CREATE TABLE people (id text PRIMARY KEY, name text, badge text, recovery_at bigint);
  CREATE TABLE recoveries (hash text PRIMARY KEY, person text NOT NULL REFERENCES people);
  CREATE INDEX recoveries_by_person ON recoveries (person);

  -- One that has been signed out has no person.
  CREATE TABLE devices (
    id text PRIMARY KEY, hash text NOT NULL UNIQUE, person text REFERENCES people,
    browser text, system text, seen_at bigint NOT NULL
  );
  CREATE INDEX devices_by_person ON devices (person);

  -- The holder is the hash by which the log knows the member, the entrant or the organiser.
  CREATE TABLE places (
    holder text PRIMARY KEY, code text NOT NULL, kind text NOT NULL,
    person text NOT NULL REFERENCES people, guest_on text
  );
  CREATE INDEX places_by_person ON places (person);
  CREATE TABLE place_tokens (hash text PRIMARY KEY, holder text NOT NULL, code text NOT NULL, device text NOT NULL);
  CREATE INDEX place_tokens_by_device ON place_tokens (device);

  -- The subject is the device that made the link, or the code of the room that the operator made it for.
  CREATE TABLE passes (subject text PRIMARY KEY, hash text NOT NULL UNIQUE, made_at bigint NOT NULL, spent_by text);
  CREATE TABLE sign_outs (id integer PRIMARY KEY, count bigint NOT NULL);`;

/** Another, for Web Push. These secrets are needed to send, so they are stored as they are. */
export const PUSH_TABLES = `
  CREATE TABLE subscriptions (
    device text PRIMARY KEY, endpoint text NOT NULL UNIQUE, p256dh text NOT NULL, auth text NOT NULL,
    by_tunnel integer NOT NULL
  );
  CREATE TABLE push_keys (id integer PRIMARY KEY, public_key text NOT NULL, private_key text NOT NULL);`;
