-- `love examples/love --headless` plays with no window, and fails unless the idle player is caught.
function love.conf(settings)
    settings.window.title = "Yomp"
    settings.window.width, settings.window.height = 960, 544
    settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
    for _, word in ipairs(arg) do
        if word == "--headless" then
            settings.modules.window, settings.modules.graphics = false, false
            function love.errorhandler(message)
                print(debug.traceback(message))
                os.exit(1)
            end
        end
    end
end
