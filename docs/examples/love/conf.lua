function love.conf(t)
  t.window.title, t.window.width, t.window.height = "Drones", 960, 540
  t.modules.audio = false
end
