const pages = ["index.html", "mini.html"].map((page) => new URL(page, import.meta.url).pathname);

export default { build: { rollupOptions: { input: pages } } };
