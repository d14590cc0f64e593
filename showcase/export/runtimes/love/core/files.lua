-- Writes outside LÖVE's save folder. Lua's own calls take a path in Windows's code page, and
-- LÖVE gives it in UTF-8, so there they go through the wide ones.

local ffi = require("ffi")

local files = {}

if ffi.os == "Windows" then
  local UTF8 = 65001
  ffi.cdef([[
    int MultiByteToWideChar(unsigned, unsigned long, const char *, int, wchar_t *, int);
    int _wmkdir(const wchar_t *);
    int _wrename(const wchar_t *, const wchar_t *);
    void *_wfopen(const wchar_t *, const wchar_t *);
    size_t fwrite(const void *, size_t, size_t, void *);
    int fclose(void *);
  ]])

  local function wide(text)
    local units = ffi.new("wchar_t[?]", #text + 1)
    ffi.C.MultiByteToWideChar(UTF8, 0, text, -1, units, #text + 1)
    return units
  end

  function files.make_folder(path)
    ffi.C._wmkdir(wide(path))
  end

  function files.write(path, data)
    local file = ffi.C._wfopen(wide(path), wide("wb"))
    assert(file ~= nil, "cannot open " .. path)
    local count = ffi.C.fwrite(data, 1, #data, file)
    assert(ffi.C.fclose(file) == 0 and count == #data, "cannot write " .. path)
  end

  function files.rename(from, to)
    assert(ffi.C._wrename(wide(from), wide(to)) == 0, "cannot rename " .. from)
  end
else
  ffi.cdef("int mkdir(const char *path, int mode);")

  function files.make_folder(path)
    ffi.C.mkdir(path, tonumber("777", 8))
  end

  function files.write(path, data)
    local file = assert(io.open(path, "wb"))
    assert(file:write(data))
    assert(file:close())
  end

  function files.rename(from, to)
    assert(os.rename(from, to))
  end
end

return files
