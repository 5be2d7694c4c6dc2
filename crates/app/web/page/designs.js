// Fetches the designer's folder beside the site. A static host lists no folders, so an index does.

async function read(path) {
  const response = await fetch(`designs/${path.split("/").map(encodeURIComponent).join("/")}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.text();
}

/** Each file's path with its text or what went wrong, as `Launch::designs` takes them. */
export async function fetchDesigns() {
  const lines = (await read("index.txt").catch(() => "")).split("\n").map((line) => line.trim());
  const paths = new Set(lines.filter((line) => line && !line.startsWith("#")));
  const fetchFile = (path) =>
    read(path).then(
      (text) => [path, { Ok: text }],
      (error) => [path, { Err: `it could not be downloaded (${error.message})` }],
    );
  return Promise.all([...paths].map(fetchFile));
}
