// The field in Phaser, with no physics and no sound to wait for. Its loader takes the pictures that the page has asked for.
window.rival = {
  ready: new Promise(resolve => new Phaser.Game({
    type: Phaser.WEBGL,
    ...scene.view,
    banner: false,
    audio: { noAudio: true },
    loader: { imageLoadType: "HTMLImageElement" },
    render: { antialiasGL: false, roundPixels: true },
    scene: {
      preload() {
        new Set([...scene.planes, ...scene.props].map(thing => thing.image)).forEach(image => this.load.image(image, image));
        scene.sheets.forEach(sheet => this.load.spritesheet(sheet.image, sheet.image, sheet));
      },
      create() {
        for (const { image, at, parallax, front } of scene.planes) {
          this.add.image(at.x, at.y, image).setOrigin(0).setScrollFactor(parallax).setDepth(front ? 1e6 : -1);
        }
        for (const { image, at } of scene.props) {
          const prop = this.add.image(at.x, at.y, image).setOrigin(0);
          prop.setDepth(at.y + prop.height);
        }
        this.add.sprite(scene.player.x, scene.player.y, scene.sheets[0].image).setOrigin(0.5, 0.9).setDepth(scene.player.y);
        this.game.events.once(Phaser.Core.Events.POST_RENDER, resolve);
      },
    },
  })),
};
