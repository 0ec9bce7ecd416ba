// Runs in the service worker, as a classic script, and so imports nothing. The worker stores every
// other file, but of the languages only those that this browser has used.

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The build gives each language's address, by its code. */
declare const TEXT_FILES: Record<string, string>;

{
  const CACHE = 'late-apex-text';
  const folder = new URL('assets/text/', location.href).href;
  const urlOf = (code: string): string => new URL(TEXT_FILES[code], location.href).href;
  const codes = Object.keys(TEXT_FILES);
  const on = (type: string, listener: (event: WorkerEvent) => void): void =>
    addEventListener(type, listener as EventListener);

  const keptIn = async (cache: Cache): Promise<string[]> =>
    (await cache.keys()).map(({ url }) => url).filter((url) => url.startsWith(folder));

  /** A new version's words must be here before it takes over, which it may do offline. */
  const fetchNewWords = async (): Promise<void> => {
    const cache = await caches.open(CACHE);
    const kept = await keptIn(cache);
    const used = codes.filter((code) => kept.some((url) => url.startsWith(`${folder}${code}.`)));
    const likely = [...navigator.languages, 'en'].flatMap((tag) =>
      codes.filter((code) => code.split('-')[0] === tag.split('-')[0]),
    );
    const wanted = used.length > 0 ? used : likely.slice(0, 1);
    await cache.addAll(wanted.map(urlOf).filter((url) => !kept.includes(url)));
  };

  const dropOldWords = async (): Promise<void> => {
    const cache = await caches.open(CACHE);
    const old = (await keptIn(cache)).filter((url) => !codes.map(urlOf).includes(url));
    await Promise.all(old.map((url) => cache.delete(url)));
  };

  on('install', (event) => event.waitUntil(fetchNewWords()));
  on('activate', (event) => event.waitUntil(dropOldWords()));
  on('fetch', (event) => {
    const { request } = event;
    if (!request.url.startsWith(folder)) return;
    event.respondWith(
      caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
  });
}
