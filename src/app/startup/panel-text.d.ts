/** Made by src/cli/build/catalogue.ts. */
declare module 'virtual:panel-text' {
  const messages: Readonly<Record<string, string>>;
  export default messages;
}
