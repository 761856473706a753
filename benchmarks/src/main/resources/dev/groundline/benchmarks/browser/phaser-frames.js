// The layered scene in Phaser: one atlas, a shader for one texture, no multisampling and no filtering.
let game;
let advance;
window.rival = {
  ready: packAtlas().then(({ canvas, cells }) => new Promise(resolve => game = new Phaser.Game({
    type: Phaser.WEBGL,
    ...scene.view,
    banner: false,
    audio: { noAudio: true },
    render: { pixelArt: true, antialiasGL: false, maxTextures: 1 },
    scene: {
      create() {
        const atlas = this.textures.addCanvas("atlas", canvas);
        Object.entries(cells).forEach(([name, { x, y, w, h }]) => atlas.add(name, 0, x, y, w, h));
        advance = arrange(cells, (name, y) => this.add.image(0, y, "atlas", name).setOrigin(0));
        advance();
        game.events.once(Phaser.Core.Events.POST_RENDER, () => setTimeout(() => resolve(game.loop.stop())));
      },
    },
  }))),
  step() {
    advance();
    game.step(performance.now(), 1000 / 60);
  },
};
