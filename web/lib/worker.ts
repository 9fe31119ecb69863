// The service worker, which browsers allow behind HTTPS alone. A page and its files come from the
// server while it answers, and otherwise from their last copy. Of the API only pictures are kept.

interface FetchEvent extends Event {
  request: Request;
  respondWith(answer: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

/** A dead router does not refuse a request: it never answers. */
const PATIENCE_MS = 4000;

/** One never changes, since its address is its digest. */
const isPicture = ({ url }: Request) => /\/api\/v1\/campaigns\/[^/]+\/pictures\//.test(url);

async function fetchAndKeep(request: Request, cache: Cache): Promise<Response> {
  const answer = await fetch(request);
  // A full disk must not cost the page itself.
  if (answer.ok) cache.put(new URL(request.url).pathname, answer.clone()).catch(() => undefined);
  return answer;
}

async function answer(event: FetchEvent): Promise<Response> {
  const cache = await caches.open("pages");
  const kept = await cache.match(new URL(event.request.url).pathname, { ignoreVary: true });
  if (kept && isPicture(event.request)) return kept;
  const fresh = fetchAndKeep(event.request, cache);
  if (!kept) return fresh;
  // With the server down, the proxy in front of it answers 502.
  const best = fresh.then((it) => (it.status < 500 ? it : kept)).catch(() => kept);
  event.waitUntil(best);
  return Promise.race([best, new Promise<Response>((give) => setTimeout(give, PATIENCE_MS, kept))]);
}

addEventListener("fetch", (raw) => {
  const event = raw as FetchEvent;
  const { method, url } = event.request;
  const isPage = /^\/($|join$|c\/|assets\/)/.test(new URL(url).pathname);
  if (method === "GET" && (isPage || isPicture(event.request))) event.respondWith(answer(event));
});

export {};
