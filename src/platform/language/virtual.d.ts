/** Made by src/cli/build/languages.ts. */
declare module 'virtual:languages' {
  const languages: readonly import('../../text/languages').Language[];
  export default languages;
}
