declare module 'virtual:art/*' {
  const outline: string;
  export default outline;
}
